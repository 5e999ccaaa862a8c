<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#F0E7D2</color>

    <style name="Game" parent="android:Theme.Material.Light.NoActionBar.Fullscreen">
        <item name="android:windowBackground">@color/paper</item>
    </style>
</resources>
