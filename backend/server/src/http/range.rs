use std::ops::RangeInclusive;

use crate::error::{Error, Result};

/// Refuses a number that is given and is out of range.
pub fn within(field: &str, number: Option<u32>, range: RangeInclusive<u32>) -> Result<Option<u32>> {
    if number.is_some_and(|number| !range.contains(&number)) {
        return Err(Error::invalid(
            field,
            format!("{field} must be from {} to {}.", range.start(), range.end()),
        ));
    }
    Ok(number)
}
