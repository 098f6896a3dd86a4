//! Whether some numbers are a dump, rather than a date, a drawing or a list of font weights.
//!
//! Only a dump has cells like `9~1`, or sections joined by `!`. The less of those there is, the more the numbers
//! have to stand apart from other text.

use super::Standard;
use super::draft::Draft;
use super::line::CONVINCING_CELLS;

/// What else the text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surroundings {
    /// Headers at most.
    Nothing,
    /// Other lines, while the cells have theirs to themselves.
    OtherLines,
    /// Words on the same lines.
    Words,
}

/// What speaks for and against a draft.
pub(super) struct Likeness {
    surroundings: Surroundings,
    cells: Tally,
    /// Whether it has counts on both sides of a written `!`, and the layout has more than one group.
    has_sections: bool,
    fits_layout: bool,
    is_substantial: bool,
}

/// A draft's cells by kind. Empty ones say nothing, and are left out.
#[derive(Default)]
struct Tally {
    /// With a `~`.
    marked: usize,
    /// A number alone, which could be a crowd.
    bare: usize,
    /// Those of the bare ones that are `0`, for no report.
    zeros: usize,
    /// A number alone, which is too large for a crowd or starts with a 0.
    odd: usize,
    /// Anything else.
    bad: usize,
}

impl Tally {
    fn add(&mut self, cell: &[u8]) {
        let is_number = |field: &[u8]| field.trim_ascii().iter().all(u8::is_ascii_digit);
        let mut fields = cell.split(|&byte| byte == b'~');
        let (residents, mentors) = (fields.next().unwrap_or_default(), fields.next());
        if residents.is_empty() || !is_number(residents) || !mentors.is_none_or(is_number) {
            self.bad += 1;
        } else if mentors.is_some() {
            self.marked += 1;
        } else if is_crowd(residents) {
            self.bare += 1;
            self.zeros += usize::from(residents == b"0");
        } else {
            self.odd += 1;
        }
    }

    fn numbers(&self) -> usize {
        self.marked + self.bare + self.odd
    }

    /// Whether most are like `9~1` or `0`. One range in a list of other numbers is no sign of a dump.
    fn are_typical(&self) -> bool {
        self.marked > 0 && 2 * (self.marked + self.zeros) >= self.numbers()
    }
}

impl Likeness {
    pub fn of(draft: &Draft, surroundings: Surroundings) -> Self {
        let mut cells = Tally::default();
        let mut sections_with_numbers = 0;
        for section in draft.text.as_bytes().split(|&byte| byte == b'!') {
            let before = cells.numbers();
            let fields = section.split(|&byte| byte == b',').map(<[u8]>::trim_ascii);
            for cell in fields.filter(|cell| !cell.is_empty()) {
                cells.add(cell);
            }
            sections_with_numbers += usize::from(cells.numbers() > before);
        }
        Self {
            surroundings,
            cells,
            has_sections: sections_with_numbers > 1 + draft.guessed_breaks
                && draft.shape.groups.len() > 1,
            fits_layout: draft.fits(),
            is_substantial: draft.is_substantial(),
        }
    }

    pub fn meets(&self, standard: Standard) -> bool {
        if self.is_unmistakable() {
            true
        } else if self.cells.marked > 0 {
            self.is_faintly_marked_dump(standard)
        } else {
            self.is_bare_dump(standard)
        }
    }

    /// Enough of a dump's own marks to be one wherever it stands.
    fn is_unmistakable(&self) -> bool {
        let Tally { marked, bad, .. } = self.cells;
        let numbers = self.cells.numbers();
        let is_long = numbers >= CONVINCING_CELLS;
        let has_marks = is_long && self.cells.are_typical();
        let has_sections = self.has_sections
            && (self.fits_layout && (numbers > 2 || marked > 0) || is_long && self.is_substantial);
        (has_marks || has_sections) && numbers >= 2 * bad
    }

    /// Few cells have a `~`, which some people also write for a range: `9~17`.
    fn is_faintly_marked_dump(&self, standard: Standard) -> bool {
        let Tally { marked, bad, .. } = self.cells;
        let numbers = self.cells.numbers();
        let has_length = self.fits_layout || numbers > 1;
        match (self.surroundings, standard) {
            (Surroundings::Nothing, _) => has_length,
            (Surroundings::OtherLines, Standard::Paste) => has_length,
            (Surroundings::OtherLines, Standard::Feed) => {
                numbers > 1 && (self.fits_layout || marked > 2)
            }
            (Surroundings::Words, Standard::Paste) => {
                let is_typical = self.cells.are_typical() && numbers >= bad;
                is_typical && numbers > 1 && (self.fits_layout || marked > 2)
            }
            (Surroundings::Words, Standard::Feed) => self.fits_layout && marked > 2,
        }
    }

    /// The older form, whose cells are numbers like any others.
    fn is_bare_dump(&self, standard: Standard) -> bool {
        let Tally { bare, odd, bad, .. } = self.cells;
        let has_length = self.fits_layout || bare >= CONVINCING_CELLS && self.is_substantial;
        let stands_apart = match (self.surroundings, standard) {
            (Surroundings::Nothing, _) => bare > 0,
            (Surroundings::OtherLines, Standard::Paste) => bare > 1,
            _ => false,
        };
        stands_apart && has_length && odd == 0 && bare >= 10 * bad
    }
}

/// Whether some digits are a number below 200, written as a program writes a count.
///
/// No region holds more avatars, so a larger one is a status code, a year or the like.
fn is_crowd(digits: &[u8]) -> bool {
    matches!(digits, [_] | [b'1'..=b'9', _] | [b'1', _, _])
}
