//! Finding, filtering and sorting.

use islewatch_core::{Order, Section, Show, is_same_name};

use super::JudgedBoard;
use crate::{Named, Route, text};

/// The search field and the three menus.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ToolbarModel {
    pub search: String,
    pub groups: Vec<OptionModel>,
    pub shows: Vec<OptionModel>,
    pub orders: Vec<OptionModel>,
}

/// One entry of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionModel {
    /// As the address has it.
    pub value: String,
    pub label: String,
    pub is_chosen: bool,
}

impl ToolbarModel {
    pub(super) fn new(judged: &JudgedBoard, route: &Route) -> Self {
        let choices = &route.choices;
        let chosen = choices.groups.join(",");
        let is_chosen =
            |it: &Section| is_same_name(&it.name, &chosen) || is_same_name(&it.heading, &chosen);
        let is_whole = chosen.is_empty() || judged.lacks_chosen_groups;
        let mut groups = vec![OptionModel::new("", text!(choose_group_all), is_whole)];
        let sections = judged.whole.sections.iter();
        groups.extend(sections.map(|it| OptionModel::new(&it.name, &it.heading, is_chosen(it))));
        // A link may choose several.
        if groups.iter().all(|group| !group.is_chosen) {
            groups.push(OptionModel::new(&chosen, &chosen, true));
        }
        let shows = [
            (Show::All, text!(show_all)),
            (Show::Occupied, text!(show_occupied)),
            (Show::InNeed, text!(show_need)),
            (Show::NoMentor, text!(show_no_mentor)),
            (Show::Pinned, text!(show_pinned)),
        ];
        let orders = [
            (Order::Name, text!(order_name)),
            (Order::Need, text!(order_need)),
            (Order::Residents, text!(order_residents)),
        ];
        Self {
            search: route.search.clone(),
            groups,
            shows: menu(&shows, choices.show),
            orders: menu(&orders, choices.order),
        }
    }
}

impl OptionModel {
    fn new(value: &str, label: &str, is_chosen: bool) -> Self {
        Self { value: value.into(), label: label.into(), is_chosen }
    }
}

fn menu<T: Named>(entries: &[(T, &str)], chosen: T) -> Vec<OptionModel> {
    entries
        .iter()
        .map(|&(value, label)| OptionModel::new(value.name(), label, value == chosen))
        .collect()
}
