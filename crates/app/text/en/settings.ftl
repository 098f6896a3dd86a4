## The Sources view.

sources-demo = The simulated network
sources-fragment = The dump in the address
sources-pasted = What you loaded
sources-connecting = Connecting…
sources-heard = { $status } · heard { $time } ago · { $islands }
sources-unheard = { $status } · nothing heard · { $islands }
sources-failed = It failed: { $why }.
sources-last-text = Its last text
sources-no-text = Nothing yet.
sources-remove = Remove
sources-remove-named = Remove { $url }
sources-of-link = These are in this page's address, and are not saved.
sources-of-server = This is the server that gave you this page.
sources-saved = These are saved in this browser.
sources-not-stored = These last for this visit only, since storage is blocked or full.
sources-save = Save them as mine
sources-poll-seconds = Seconds between polls
sources-address = Address of a feed
sources-add = Add
sources-try = Try
sources-hint = A dump to poll, an event stream or a WebSocket. End a split collector's address in #group=NAME.

trial-running = Trying…
trial-silent = It is a stream, and has said nothing in 10 s. It may speak only on a change.
trial-unreadable = It answers, but: { $why }.
trial-dump = { $count ->
    [one] It works: a dump with { $count } resident.
   *[other] It works: a dump with { $count } residents.
}
trial-other-layout = If it is for other islands, load their layout.
trial-reports = { $count ->
    [one] It works: { $count } sensor report.
   *[other] It works: { $count } sensor reports.
}
trial-snapshot = { $count ->
    [one] It works: an Islewatch server with { $count } island.
   *[other] It works: an Islewatch server with { $count } islands.
}
trial-query = It answers with a relay's query, which holds no counts.
trial-section = It works: one section of a dump, for { $group }.

paste-heading = Read one dump
paste-hint = Paste a dump anywhere on the page, or drop a file on it. Chat logs and saved mail are fine.
paste-field = Paste it here
paste-show = Show it
paste-file = Or choose a dump file

layout-heading = Layout
layout-built-in = The built-in layout of 2008
layout-own = Your file
layout-own-not-stored = Your file, for this visit only (storage is blocked or full)
layout-of-server = The server's layout
layout-in-use = { $origin }: { $slots ->
    [one] { $slots } slot
   *[other] { $slots } slots
} in { $groups ->
    [one] { $groups } group.
   *[other] { $groups } groups.
}
layout-not-loaded = { $origin }: not loaded.
layout-hint = The layout says which island each slot of a dump is. Download it, edit it in a spreadsheet, and load it again.
layout-server-hint = A layout loaded here is for this browser only. For everyone, start the server with --layout FILE.
layout-download = Download the layout
layout-default = Back to the default
layout-file = Load a layout file
layout-address = Or a layout's address
layout-load = Load

done-sources-added = The link's sources were added to yours.
done-sources-replaced = The link's sources and layout replaced yours, which are for other islands.
done-source-removed = The source was removed.
done-layout-replaced = Your earlier layout was replaced.
done-layout-removed = Your own layout was removed.

invalid-seconds = "{ $typed }" was not saved: expected a whole number of seconds, from 1.
invalid-residents = "{ $typed }" was not saved: expected a whole number of residents, from 1.
invalid-minutes = "{ $typed }" was not saved: expected a number of minutes, such as 2 or 0.5.

screen-heading = Kiosk or HUD link
screen-kind = Screen
screen-kiosk = Kiosk
screen-hud = HUD
screen-title = Title
screen-theme = Theme
screen-theme-system = The system's
screen-theme-dark = Dark
screen-theme-light = Light
screen-rotate = Seconds a page
screen-groups = Only these groups
screen-transparent = Transparent background
screen-link = The link
screen-open = Open
screen-copy = Copy
screen-copied = Copied.
screen-copy-by-hand = This browser does not let the page copy. Select the link, and copy it.
screen-invalid-rotate = "{ $typed }" is left out: expected a whole number of seconds, from 1.
screen-own-layout = A link cannot carry your layout file: put it on the web and load it by its address.
screen-snapshot = A link cannot carry a snapshot: add a source first.
screen-too-long = This is longer than the 1,024 characters that a prim takes.
screen-insecure = Starting offline and keeping the screen awake need https or localhost.

## The Alerts view.

alerts-hint = Hear about an island once each time residents are left without a mentor. Keep this tab open: it may be hidden. Out-of-date, pasted and simulated counts raise nothing. Phones show no notifications, and pause a hidden tab.
alerts-watch = Watch
alerts-watch-nothing = Nothing
alerts-watch-every = Every island
alerts-watch-pinned = Pinned islands
alerts-watching-every = { $count ->
    [one] Watching the { $count } island of this board.
   *[other] Watching all { $count } islands of this board.
}
alerts-watching-pinned = Watching { $islands }.
alerts-watching-no-pins = No island of this board is pinned, so nothing is watched. Open an island on the board to pin it.
alerts-watching-unreal = These counts are not live, so nothing is watched.
alerts-residents = At least this many residents
alerts-minutes = With no mentor for this many minutes
alerts-sound = Play a sound
alerts-granted = Notifications are allowed. The foot of the page names the islands that wait.
alerts-denied = Notifications are blocked in this browser's settings for the site. The sound and the line at the foot of the page still work.
alerts-not-asked = The browser will ask whether it may show notifications.
alerts-unavailable = Notifications need https or localhost, and a browser that has them. The sound and the line at the foot of the page still work.
alerts-try = Try an alert
alerts-sample = This is what an alert looks like.
alerts-sent = Sent.
alerts-not-sent = No notification can be shown.
