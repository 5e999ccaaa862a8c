# For XcodeGen. scripts/build-ios builds the executable and sets the variables in braces.
name: Yizi
targets:
  yizi:
    type: application
    platform: iOS
    deploymentTarget: "${IPHONEOS_DEPLOYMENT_TARGET}"
    # There is no code here, so Xcode links nothing and takes Cargo's binary as it is.
    sources:
      - Yizi
      - { path: licences, type: folder, buildPhase: resources }
    postCompileScripts:
      - name: Copy the game
        script: cp -f "$SCRIPT_INPUT_FILE_0" "$SCRIPT_OUTPUT_FILE_0"
        inputFiles: ["$(CARGO_OUTPUT)/$(RUST_TARGET)/dist/yizi"]
        outputFiles: ["$(TARGET_BUILD_DIR)/$(EXECUTABLE_PATH)"]
    settings:
      CARGO_OUTPUT: "${YIZI_TARGET_DIR}"
      RUST_TARGET: aarch64-apple-ios
      "RUST_TARGET[sdk=iphonesimulator*]": aarch64-apple-ios-sim
      ARCHS: arm64
      TARGETED_DEVICE_FAMILY: "1,2"
      PRODUCT_BUNDLE_IDENTIFIER: "${YIZI_BUNDLE_ID}"
      DEVELOPMENT_TEAM: "${DEVELOPMENT_TEAM}"
      CODE_SIGN_STYLE: Automatic
      ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
      # Generated symbols would be code to link.
      ASSETCATALOG_COMPILER_GENERATE_ASSET_SYMBOLS: "NO"
      # The binary is stripped, so there is no dSYM to make.
      DEBUG_INFORMATION_FORMAT: dwarf
      # The script reads from Cargo's folder and writes into the bundle.
      ENABLE_USER_SCRIPT_SANDBOXING: "NO"
    info:
      path: Info.plist
      properties:
        CFBundleDisplayName: One Word, One Soldier
        CFBundleShortVersionString: "${YIZI_VERSION}"
        CFBundleVersion: "${YIZI_VERSION}"
        ITSAppUsesNonExemptEncryption: false
        LSApplicationCategoryType: public.app-category.strategy-games
        LSRequiresIPhoneOS: true
        UIRequiredDeviceCapabilities: [arm64, metal]
        UILaunchScreen: { UIColorName: Paper }
        # Together, these show the game's Documents folder in Files.
        LSSupportsOpeningDocumentsInPlace: true
        UIFileSharingEnabled: true
        UIStatusBarHidden: true
        UIViewControllerBasedStatusBarAppearance: false
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
    scheme: {}
