//! Puts a dump together from its lines.

use super::line::Line;
use super::run::SEPARATORS;
use crate::Group;

/// Programs do not wrap lines narrower than this.
const NARROWEST_WRAP: usize = 20;

/// The sections that a layout expects.
#[derive(Clone, Copy)]
pub(super) struct Shape<'a> {
    pub groups: &'a [Group],
    /// The slots of the smallest group.
    fewest_slots: Option<usize>,
}

impl<'a> Shape<'a> {
    pub fn of(groups: &'a [Group]) -> Self {
        Self { groups, fewest_slots: groups.iter().map(|group| group.slots.len()).min() }
    }
}

/// A dump being put together from lines.
pub(super) struct Draft<'a> {
    pub shape: Shape<'a>,
    /// The cells so far, joined by `,` and `!`.
    pub text: String,
    /// How deeply its first line is quoted.
    pub depth: usize,
    /// Whether none of its lines has words beside the cells.
    pub has_own_lines: bool,
    /// How many of its `!` stand for a line break, and were never written.
    pub guessed_breaks: usize,
    sections: usize,
    /// Commas so far in each section.
    commas: Vec<usize>,
    /// The width of its first line, and so of every full line if it was wrapped at a fixed width.
    wrap: usize,
}

impl<'a> Draft<'a> {
    /// A draft of cells that are already joined by `,` and `!`.
    pub fn of_cells(cells: &str, shape: Shape<'a>) -> Self {
        let mut draft = Self {
            shape,
            text: String::new(),
            depth: 0,
            has_own_lines: true,
            guessed_breaks: 0,
            sections: 1,
            commas: vec![0],
            wrap: 0,
        };
        draft.push(cells);
        draft
    }

    /// A draft that starts with this line.
    pub fn of_line(line: &Line, shape: Shape<'a>) -> Self {
        let groups = shape.groups;
        // An exclamation in front of the dump, such as "Relay 1!", is not its first section.
        let is_exclamation = |start: &str| {
            let is_words = line.words_before || start.contains(char::is_alphabetic);
            is_words
                && !start.contains('~')
                && start.split(',').count() < groups.first().map_or(0, |it| it.named_len.min(3))
        };
        let run = line.run.split_once('!').filter(|(start, _)| is_exclamation(start));
        Self {
            depth: line.depth,
            has_own_lines: line.stands_alone,
            wrap: line.width,
            ..Self::of_cells(run.map_or(&line.run, |(_, rest)| rest), shape)
        }
    }

    /// Adds a line, after the separator that [`Self::joint`] chose.
    pub fn append(&mut self, joint: &str, line: &Line) {
        self.push(joint);
        self.push(&line.run);
        self.guessed_breaks += usize::from(joint == "!");
        self.has_own_lines &= line.stands_alone;
    }

    fn push(&mut self, run: &str) {
        for byte in run.bytes() {
            match byte {
                b',' => self.commas[self.sections - 1] += 1,
                b'!' => {
                    self.sections += 1;
                    self.commas.push(0);
                }
                _ => {}
            }
        }
        self.text.push_str(run);
    }

    /// What goes between this draft and the next line, or `None` if that line is not part of it.
    pub fn joint(
        &self,
        previous: &Line,
        line: &Line,
        may_be_wrapped: bool,
    ) -> Option<&'static str> {
        let splits_a_cell = line.run.starts_with('~');
        let is_wrapped = may_be_wrapped
            && self.wrap >= NARROWEST_WRAP
            && previous.width.abs_diff(self.wrap) <= 1
            && line.width <= self.wrap + 1;
        if self.is_complete() {
            let ends_last_cell = is_wrapped
                && self.text.len() > previous.run.len()
                && line.cells() == 1
                && line.words_before == previous.words_before;
            return (splits_a_cell || ends_last_cell).then_some("");
        }
        if line.words_before && !previous.words_before && !line.is_convincing() {
            None
        } else if self.is_open()
            || splits_a_cell
            || line.run.starts_with(SEPARATORS)
            || is_wrapped && !line.words_after
        {
            Some("")
        } else if !line.is_convincing() {
            None
        } else if self.section_is_whole() {
            Some("!")
        } else {
            // A lone number above a row of cells is a title, such as a year.
            let is_title = self.commas == [0] && line.cells() > 2;
            (!is_title).then_some(",")
        }
    }

    /// A line with every section can finish a draft's first section. After that, it is a dump of its own.
    pub fn has_room_for(&self, line: &Self) -> bool {
        self.sections == 1 || !line.has_every_section()
    }

    /// Whether it ends on a separator, so that more must follow.
    fn is_open(&self) -> bool {
        self.text.trim_end().ends_with(SEPARATORS)
    }

    fn cells_in_section(&self) -> usize {
        self.commas[self.sections - 1] + usize::from(!self.is_open())
    }

    fn section_is_whole(&self) -> bool {
        self.shape
            .groups
            .get(self.sections - 1)
            .is_some_and(|group| self.cells_in_section() == group.slots.len())
    }

    fn has_every_section(&self) -> bool {
        self.sections >= self.shape.groups.len()
    }

    fn is_complete(&self) -> bool {
        self.has_every_section() && self.section_is_whole()
    }

    /// Whether every section is there, at a length that the layout expects.
    pub fn fits(&self) -> bool {
        let expected = |(commas, group): (&usize, &Group)| group.accepts(commas + 1);
        let lacks_only_spares = !self.is_open()
            && self.cells() > 1
            && self.sections == self.shape.groups.len()
            && self.shape.groups[self.sections - 1].accepts(self.cells_in_section());
        (self.is_complete() || lacks_only_spares)
            && self.commas[..self.sections - 1].iter().zip(self.shape.groups).all(expected)
    }

    fn cells(&self) -> usize {
        self.commas.iter().sum::<usize>() + self.sections
    }

    /// Whether it would fill half a group, and so is more than a few numbers that someone mentioned.
    pub fn is_substantial(&self) -> bool {
        self.shape.fewest_slots.is_some_and(|slots| 2 * self.cells() >= slots)
    }
}
