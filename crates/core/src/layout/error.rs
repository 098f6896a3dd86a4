use thiserror::Error;

/// Why a layout was refused.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum LayoutError {
    #[error("the layout is larger than the limit of 4 MiB")]
    TooLarge,
    #[error("the layout has more than the limit of 50,000 islands")]
    TooManyIslands,
    #[error("the layout is not UTF-8 text: save it from the spreadsheet as \"CSV UTF-8\"")]
    NotUtf8,
    #[error("the layout needs a header row with all three of the columns group, slot and island")]
    NoHeader,
    #[error("the layout has a header but no islands")]
    NoIslands,
    #[error("layout line {line}: {problem}")]
    Line { line: u64, problem: String },
}
