//! The kinds of device, and what each can do.

/// A constant, so that a browser does not download what only the others use.
pub(crate) const IS_WEB: bool = cfg!(target_family = "wasm");

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(crate) enum Device {
    Desktop,
    Android,
    Ios,
    Browser,
    /// A browser that is worked by touch.
    PhoneBrowser,
}

impl Device {
    pub fn this() -> Self {
        cfg_select! {
            target_os = "android" => Self::Android,
            target_os = "ios" => Self::Ios,
            target_family = "wasm" => {
                if super::web::is_touch_screen() { Self::PhoneBrowser } else { Self::Browser }
            }
            _ => Self::Desktop,
        }
    }

    pub fn is_phone(self) -> bool {
        !matches!(self, Self::Desktop | Self::Browser)
    }

    pub fn is_browser(self) -> bool {
        matches!(self, Self::Browser | Self::PhoneBrowser)
    }

    /// An iOS app cannot end itself, and a page cannot close its tab.
    pub fn can_quit(self) -> bool {
        matches!(self, Self::Desktop | Self::Android)
    }

    pub fn has_clipboard(self) -> bool {
        !matches!(self, Self::Android | Self::Ios)
    }
}
