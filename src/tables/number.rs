//! Numbers as spreadsheets write them: read where one reading exists, refused where two do.
//!
//! An error is the cause, worded to follow "expected a number from … to …".

const AMBIGUOUS: &str =
    " (this separator could mark thousands or decimals; write the number without it)";
const SHORTENED: &str =
    " (scientific notation has lost digits; format the column as Number and save again)";
const PERCENT: &str = " (not a percentage)";

pub(super) fn whole(text: &str) -> Result<u64, &'static str> {
    if text.ends_with('%') {
        return Err(PERCENT);
    }
    // 1,424 cannot be the decimal 1.424 here, but 1,000 could be 1, and so could 1.000.
    let plain = if is_grouped(text, ',') && !text.ends_with(",000") {
        text.replace(',', "")
    } else {
        without_separators(text, true)?
    };
    if plain.contains(['e', 'E']) && plain.parse::<f64>().is_ok() {
        return Err(SHORTENED);
    }
    let (digits, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
    digits.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0')).ok_or("")
}

pub(super) fn decimal(text: &str, decimal_commas: bool) -> Result<f64, &'static str> {
    let plain = match text.strip_suffix('%') {
        // Moving the point in the text gives the very number that 0.33 does.
        Some(percent) => without_separators(percent.trim_end(), decimal_commas)? + "e-2",
        None => without_separators(text, decimal_commas)?,
    };
    plain.parse().ok().filter(|value: &f64| value.is_finite()).ok_or("")
}

pub(super) fn has_decimal_comma(text: &str) -> bool {
    !is_grouped(text, ',')
        && text.split_once(',').is_some_and(|(a, b)| is_digits(a) && is_digits(b))
}

/// Rewrites a number with no grouping and a decimal point.
fn without_separators(text: &str, points_may_group: bool) -> Result<String, &'static str> {
    for (group, point) in [(',', '.'), ('.', ',')] {
        let (units, fraction) = text.split_once(point).unwrap_or((text, ""));
        if !is_grouped(units, group) {
            continue;
        }
        if !fraction.is_empty() || units.matches(group).count() > 1 {
            return Ok(format!("{}.{fraction}", units.replace(group, "")));
        }
        if group == ',' || points_may_group {
            return Err(AMBIGUOUS);
        }
    }
    Ok(text.replace(',', "."))
}

/// Whether `text` is digits in groups of three, such as 12,345,678.
fn is_grouped(text: &str, separator: char) -> bool {
    text.split_once(separator).is_some_and(|(first, rest)| {
        is_digits(first)
            && first.len() <= 3
            && !first.starts_with('0')
            && rest.split(separator).all(|group| group.len() == 3 && is_digits(group))
    })
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
