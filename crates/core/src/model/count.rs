//! What a sensor counts, and how many of those people are waiting.

use std::fmt;

/// How many residents one mentor can look after at a time.
pub const RESIDENTS_PER_MENTOR: u16 = 5;

/// What one sensor counted. A slot with no report is an `Option<Count>` that is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Count {
    pub residents: u16,
    /// `None` from older sensors, which cannot tell mentors apart.
    pub mentors: Option<u16>,
}

/// How well an island's residents are looked after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// No residents.
    Empty,
    /// Enough mentors.
    Covered,
    /// Residents, and a sensor that does not count mentors.
    Unknown,
    /// Some mentors, but too few.
    Short,
    /// Residents, and no mentor.
    Alone,
}

impl Count {
    pub const fn new(residents: u16, mentors: u16) -> Self {
        Self { residents, mentors: Some(mentors) }
    }

    /// Residents beyond what the mentors present can help, if mentors are known.
    pub fn unmet(self) -> Option<u16> {
        let helped = self.mentors?.saturating_mul(RESIDENTS_PER_MENTOR);
        Some(self.residents.saturating_sub(helped))
    }

    /// The residents who are waiting. Where mentors are unknown, that is half of them.
    pub fn waiting(self) -> u16 {
        self.unmet().unwrap_or(self.residents.div_ceil(2))
    }

    pub fn need(self) -> Need {
        match (self.residents, self.mentors, self.unmet()) {
            (0, ..) => Need::Empty,
            (_, None, _) => Need::Unknown,
            (_, Some(0), _) => Need::Alone,
            (.., Some(0)) => Need::Covered,
            _ => Need::Short,
        }
    }

    /// Reads `residents~mentors`, either form of it, and ignores any later fields.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split('~').map(str::trim);
        let residents = whole_number(fields.next()?)?;
        let mentors = match fields.next() {
            None | Some("") => None,
            Some(field) => Some(whole_number(field)?),
        };
        Some(Self { residents, mentors })
    }
}

fn whole_number(text: &str) -> Option<u16> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// The count as a dump's cell.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = itoa::Buffer::new();
        f.write_str(digits.format(self.residents))?;
        // A bare `0` means no report.
        if self.mentors.is_some() || self.residents == 0 {
            f.write_str("~")?;
        }
        self.mentors.map_or(Ok(()), |mentors| f.write_str(digits.format(mentors)))
    }
}
