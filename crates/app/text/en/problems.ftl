## Problems, as clauses for a sentence that says what failed.

read-too-large = the text is larger than the limit of 4 MiB
read-too-many-islands = there are more than the limit of 50,000 islands
read-too-many-lines = the text has more than the limit of 250,000 lines
read-empty = no dump found: the text is empty
read-web-page = no dump found: expected counts like "0, 9~1, 0!0~0, …", found a web page that starts "{ $start }"
read-servers-page = no dump found: this is an Islewatch server's web page, whose feed is the same address followed by "events"
read-no-dump = no dump found: expected counts like "0, 9~1, 0!0~0, …", found "{ $start }"
read-one-section = found one section of { $slots ->
    [one] { $slots } slot
   *[other] { $slots } slots
} where a dump has { $expected }, joined by "!", so its islands are unknown. If the collector is split, list each part as a source whose address ends in #group=NAME
read-bad-report = expected a report like NOTIFY~HI 217~10~0 with counts up to 65535, found "{ $found }"
read-bad-snapshot = the JSON snapshot cannot be read: { $cause }
read-snapshot-too-large = the JSON snapshot is larger than the limit of 16 MiB
read-newer-snapshot = the JSON snapshot comes from a newer Islewatch
read-bad-name = expected a name of 1 to 100 characters, found "{ $found }"
read-no-mail = expected a mail, found a text with no header
read-mail-too-deep = the mail's parts are nested deeper than the limit of { $limit }
read-mail-header-too-large = the mail's headers are larger than the limit of { $limit_kib } KiB
read-file-failed = the file cannot be opened

slot = { $group } slot { $number }
slot-of-island = { $group } slot { $number } ({ $island })
notice-bad-cell = { $slot }: expected a count like 23~2, found "{ $found }"
notice-count-too-large = { $slot }: "{ $found }" is past the limit of 65535 for a count
notice-more-bad-cells = { $count ->
    [one] { $count } more cell cannot be read
   *[other] { $count } more cells cannot be read
}
notice-cut-short = the dump is cut short: { $group } has { $found } of its { $expected } slots, so the islands from { $slot } on have no report. Object mail is cut at 1,000 characters; if this text was not cut, { $group }'s counts may be on the wrong islands
notice-stump = { $slot }: the text ends on "{ $found }", which may be the start of a longer count, so it is left out
notice-missing-sections = the dump is cut short: it is missing the section for { $more ->
    [0] { $groups }
   *[other] { $groups } and { $more } more
}, whose islands have no report
notice-wrong-length = { $group } has { $found ->
    [one] { $found } slot
   *[other] { $found } slots
} where the layout has { $expected }, so its counts may be on the wrong islands
notice-surplus-sections = the dump has { $found } sections where the layout has { $expected }, so the last are not shown and counts may be on the wrong islands

layout-too-large = the layout is larger than the limit of 4 MiB
layout-too-many-islands = the layout has more than the limit of 50,000 islands
layout-not-utf8 = the layout is not UTF-8 text: save it from the spreadsheet as "CSV UTF-8"
layout-no-header = the layout needs a header row that names its columns, such as island,region
layout-no-islands = the layout has a header but no islands
layout-line = layout line { $line }: { $problem }
row-no-island-column = the header has no column "island"
row-repeated-column = the column "{ $column }" appears twice
row-too-many-fields = more fields than the header has; put quotes around a name with a comma
row-unclosed-quote = a quotation mark is opened and never closed
row-bad-slot = expected a slot from 1 to 50000, found "{ $found }"
row-bad-capacity = expected a capacity like 40, found "{ $found }"
row-bad-position = expected a position like 128, found "{ $found }"
row-bad-grid = expected a grid like grid.example.org:8002, found "{ $found }"
row-bad-name = expected a name of at most 100 characters on one line, found "{ $found }"
row-bad-link = expected a map link, a secondlife:// link or a hop:// link that names a region, found "{ $found }"
row-slot-taken = { $group } slot { $slot } already holds "{ $holder }"
row-repeated-island = "{ $island }" is listed twice; give each island its own name

feed-ambiguous-section = it gives one section of { $slots ->
    [one] { $slots } slot
   *[other] { $slots } slots
}, and the order of the sources does not show which group that is. End its address in #group=NAME
feed-unknown-group = its address names the group "{ $group }", which the layout does not have
feed-out-of-step = its changes do not follow its last snapshot. The page is asking again
feed-fell-behind = the link is too slow for its changes, and has fallen behind. The page is asking again

failure-offline = this device is offline. The page will try again by itself
failure-mixed-content = a page on https may not read an http or ws feed. Use the feed's https or wss address, or open this page over http
failure-unreachable = it cannot be reached. Its server may be down, or the address mistyped. The page will try again by itself
failure-not-allowed = it answers, but does not allow this page to read it (CORS). Its server has to send Access-Control-Allow-Origin: *
failure-forbidden = it answered { $status }. A feed has to be readable without signing in
failure-too-often = it answered 429. Ask less often, with a longer poll interval
failure-not-found = it answered { $status }. Check the address
failure-server-error = it answered { $status }. Its server is in trouble; the page keeps trying
failure-timed-out = it gave no answer in 15 s. Check that its server is running
failure-closed = the connection failed or was closed. Check that its server is running
failure-silent = the stream has gone silent. Check its server, and that no proxy buffers it
failure-too-large = it sent more than the limit of 4 MiB (16 MiB for a JSON snapshot)
failure-not-a-file = it is a stream, not a file
failure-no-scheme = its address does not start with http:// or https://, so it was looked for on this site

## Whole sentences, for the foot of the page.

problem-source = The source failed: { $why }.
problem-numbered-source = Source { $number } failed: { $why }.
problem-fragment = The dump in the address failed: { $why }.
problem-demo = The simulated server is down.
problem-notice = Warning: { $notice }.
problem-numbered-notice = Source { $number }: { $notice }.
problem-not-loaded = That was not loaded: { $why }.
problem-layout-url = The layout at { $url } was not loaded: { $why }.
problem-nothing-new = The source answers, but with nothing new. Its collector or its sensors may be down.
problem-unconfirmed = Every island has been empty for 6 hours. That cannot be confirmed, since a relay repeats its last dump when its collector is down.
problem-unknown-group = The address asks for a group that this board does not have, so every group is shown.
