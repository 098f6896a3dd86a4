//! A table that can be shown or downloaded, so that the two never differ.

use islewatch_core::spreadsheet;

use super::figures::or_dash;
use crate::text;

/// Rows of text under headings. An empty cell is unknown, which is not zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub name: &'static str,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// What to say in place of a table without rows.
    pub if_empty: &'static str,
    /// Whose or which time's figures these are, for the file's name.
    pub(super) about: String,
}

/// A file to hand to the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CsvFile {
    pub name: String,
    pub text: String,
}

impl Sheet {
    /// The first `most` rows as they are shown, and what to say if there are more.
    pub fn first_rows(&self, most: usize) -> (Vec<Vec<String>>, Option<String>) {
        let shown = |row: &Vec<String>| row.iter().cloned().map(or_dash).collect();
        let all = self.rows.len();
        let more = (all > most).then(|| text!(history_more_rows, shown = most, all));
        (self.rows.iter().take(most).map(shown).collect(), more)
    }

    /// Simulated figures say so in the file's name and in every row, since rows get copied out of files.
    pub fn into_csv(mut self, is_simulated: bool) -> CsvFile {
        let mut words = vec!["islewatch", &self.about, self.name];
        if is_simulated {
            words.insert(1, text!(history_simulated));
            self.headings.push(text!(history_column_data).into());
            self.rows.iter_mut().for_each(|row| row.push(text!(history_simulated).into()));
        }
        CsvFile {
            name: words.join(" ").to_lowercase().replace(' ', "-") + ".csv",
            text: spreadsheet::csv([&self.headings].into_iter().chain(&self.rows)),
        }
    }
}
