<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- The renderer has no OpenGL backend. This is Vulkan 1.0.3. -->
    <uses-feature
        android:name="android.hardware.vulkan.version"
        android:required="true"
        android:version="0x400003" />

    <!-- With predictive Back on, the Back key would never reach the game. -->
    <application
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:theme="@style/Game">

        <!-- winit runs once in a process, so the activity must not be doubled or recreated. -->
        <activity
            android:name=".GameActivity"
            android:configChanges="assetsPaths|colorMode|density|fontScale|fontWeightAdjustment|grammaticalGender|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="fullUser">
            <meta-data
                android:name="android.app.lib_name"
                android:value="yizi" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
