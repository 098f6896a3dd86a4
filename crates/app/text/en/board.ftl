## What surrounds every view.

product = Islewatch
nav = Views
nav-board = Board
nav-history = History
nav-network = Network
nav-alerts = Alerts
nav-sources = Sources
title-part = { $part } · { $title }
title-alerts = ({ $count }) { $title }
clock-slt = { $time } SLT

status-connecting = Connecting
status-live = Live
status-stale = Not live
status-snapshot = Snapshot
status-simulated = Simulated
status-simulated-stale = Simulated, not live
status-paused = paused
status-changed-now = last changed just now
status-changed-ago = last changed { $time } ago
status-report-now = last report just now
status-report-ago = last report { $time } ago
status-as-of = as of { $time } UTC
not-reporting = { $count } not reporting
sources-not-heard = { $count ->
    [one] { $count } source not heard
   *[other] { $count } sources not heard
}

label-demo = This is a simulated network: none of these numbers is real.
label-demo-paused = This is a simulated network, and it is paused in the Network view.
label-demo-action = Use real counts
label-pasted = This is a snapshot of what you loaded. It will not update.
label-pasted-action = Close it
label-foreign-source = This board has counts and teleports from { $source }, which is not this server.
label-foreign-layout = These names and teleports come from { $layout }, not from this server.
label-foreign-dump = These counts come from the link that you opened, not from this server.

notices = Notices
dismiss = Dismiss
undo = Undo
alerted-islands = Waiting for a mentor: { $more ->
    [0] { $islands }
   *[other] { $islands } and { $more } more
}
alert-one-island = { $island } needs a mentor
alert-several-islands = { $count } islands need a mentor

## Islands.

island-no-report = no report
island-not-reporting = not reporting
island-no-mentor = no mentor
island-too-few-mentors = { $count ->
    [one] only { $count } mentor
   *[other] only { $count } mentors
}
island-waiting = { $reason }, waiting { $time }
island-full = { $reason }, full
island-was = was: { $reason }
island-detail = { $count ->
    [one] { $count } resident, { $reason }
   *[other] { $count } residents, { $reason }
}
island-out-of-date = { $detail } (out of date)
island-sentence = { $island }: { $detail }
tile-age = { $time } old
tile-lapsed = no report

group-no-reports = no reports
group-subtotal = { $residents } · { $mentors }
group-with-subtotal = { $group }: { $subtotal }
group-folded = { $count } without a report
islands-none-match = No island matches.
pager = Pages
pager-previous = Previous
pager-next = Next
pager-position = Page { $number } of { $last }
wall = Occupied islands

## Totals. Each label stands under its number.

total-residents = { $count ->
    [one] resident
   *[other] residents
}
total-mentors = { $count ->
    [one] mentor
   *[other] mentors
}
total-mentors-seen = { $count ->
    [one] mentor seen
   *[other] mentors seen
}
total-without-mentor = without a mentor
total-reporting = { $count ->
    [one] island reporting
   *[other] islands reporting
}
total-were-reporting = { $count ->
    [one] was reporting
   *[other] were reporting
}

## The ranking.

ranking = Go here next
ranking-last-known = Last known need
ranking-held = order held
ranking-residents-on = { $count ->
    [one] resident on
   *[other] residents on
}
ranking-teleport-to = Teleport to { $island }
ranking-connecting = Waiting for the first counts…
ranking-no-reports = No island is reporting.
ranking-was-calm = Nobody was waiting when the counts stopped.
ranking-calm = Nobody is waiting for a mentor.
ranking-calm-in = Nobody is waiting for a mentor in { $groups }.
ranking-sources-silent = { $count ->
    [one] { $count } source is not being heard.
   *[other] { $count } sources are not being heard.
} No wait on the islands that report.
ranking-partly-calm = { $missing } not reporting. { $others ->
    [one] No wait on the other island.
   *[other] No wait on the other { $others } islands.
}

## Finding and filtering.

search = Find an island
search-placeholder = Find an island   /
choose-group = Group
choose-group-all = All groups
choose-show = Show
show-all = Show all
show-occupied = Occupied
show-need = Needs a mentor
show-no-mentor = No mentor
show-pinned = Pinned
choose-order = Sort
order-name = By name
order-need = By need
order-residents = By residents
legend = Legend
legend-too-few = too few mentors
legend-enough = enough
trend-placeholder = History

## A server that has had no report.

set-up = The collector is running. No sensor has reported yet.
set-up-address = Make this server reachable from the grid, and start it with --public-url.
set-up-key = Copy the address that it prints into the top of lsl/sensor.lsl. It holds your key, so keep it private.
set-up-prim = Set a prim to your mentors' group, and drop the script into it. Its island appears here within seconds.
set-up-demo = Watch the demo meanwhile

## An island's panel.

panel-close = Close
panel-residents = Residents
panel-mentors = Mentors
panel-unknown = unknown
panel-report = Report
panel-report-none = none
panel-report-stale = { $time } old: out of date
panel-report-simulated = simulated, not real
panel-report-snapshot = a snapshot, not live
panel-report-relayed = its dump changed { $time } ago
panel-report-age = { $time } ago
panel-waiting = Waiting for
panel-waiting-time = at least { $time }
panel-capacity = Capacity
panel-capacity-full = { $capacity }, full
panel-capacity-free = { $capacity }, not full
panel-region = Region
panel-region-unknown = not known, so no teleport
panel-grid-unknown = { $region }, on a grid that the layout has to name for a teleport
panel-copy = Copy for group chat
panel-pin = Pin
panel-unpin = Unpin
chat-simulated = (simulated) { $line }
chat-not-live = (not live) { $line }
copied = Copied: { $text }
copy-by-hand = Select and copy: { $text }

## The page without scripts, and hover text.

plain-title = Islewatch: go here next
plain-no-reports = No reports yet
plain-stale = No live counts: nothing new for { $time }
plain-summary = { $residents } on { $islands }
plain-calm = { $summary }, nobody waiting
plain-missing = { $summary }, { $count } not reporting
plain-refresh = This page updates by itself.
plain-outage = Not live: the server does not answer. Trying again…
plain-dashboard = Open the dashboard
