//! Enums whose variants a table or a command line names in English or Chinese.

use strum::{EnumProperty, VariantArray};

/// `strum` supplies the variants, the English name (which `Display` prints) and the property `zh`.
///
/// Its `EnumString` is not used, because it neither trims the text nor lists what it would accept.
pub(crate) trait Choice:
    Copy + PartialEq + VariantArray + EnumProperty + Into<&'static str> + 'static
{
    const ALL: &[Self] = Self::VARIANTS;

    /// The English name comes first, then the Chinese.
    fn names(self) -> [&'static str; 2] {
        [self.into(), self.get_str("zh").expect("a test reads every variant's Chinese name")]
    }

    /// This id is stable, so a translation's key or a widget's name can use it: `knock-down`.
    #[allow(dead_code, reason = "a build without the client makes no keys")]
    fn id(self) -> String {
        self.names()[0].replace('_', "-")
    }

    fn named(text: &str) -> Option<Self> {
        let is_it = |choice: &Self| {
            choice.names().iter().any(|name| name.eq_ignore_ascii_case(text.trim()))
        };
        Self::ALL.iter().copied().find(is_it)
    }

    /// A command line's `value_parser` calls this.
    fn parse(text: &str) -> Result<Self, String> {
        Self::named(text).ok_or_else(|| format!("expected {}", Self::allowed()))
    }

    fn allowed() -> String {
        let both =
            Self::ALL.iter().map(|choice| format!("{} ({})", choice.names()[0], choice.names()[1]));
        format!("one of {}", both.collect::<Vec<_>>().join(", "))
    }
}
