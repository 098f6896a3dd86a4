## History: the controls

history-source = Source
history-all-sources = All sources
history-demo = The demo
history-this-server = This server
history-in-the-address = The dump in the address
history-earlier-source = { $source } (not followed now)
history-earlier-link = { $source } (from a link, not followed now)
history-subject = History of
history-all-islands = All islands
history-range = Range
history-range-hour = Hour
history-range-six-hours = 6 hours
history-range-day = Day
history-range-week = Week
history-range-month = Month
history-range-year = Year
history-earlier = Earlier
history-later = Later
history-compare = Last week
history-local-time = Local time
history-fixed-time = Showing a fixed time: { $span }.
history-show-present = Show the present
history-loading = Loading the history…
history-of-snapshot = A snapshot has no history. Add a source, and this page records it while it is open.

## History: what is wrong, or is not as the address asks

history-storage-failed = History is off: this browser's storage is full or blocked.
history-newer-format = History is off: the stored history was written by a newer Islewatch.
history-server-failed = History is unavailable: the server did not send it.
history-damaged = Some of the stored history was damaged and has been set aside, so these figures may be incomplete. Recording goes on.
history-other-journal = This address was made for the history of another source, which this browser does not have. Here is the history of what is on the board now.
history-no-such-source = This address asks for source { $number }, which this page does not have. Here is the history of what is on the board now.
history-bad-parameter = History cannot read “{ $name }” in this address, and ignores it.
history-in-the-future = This address asks for a time that has not come yet on this board.
history-too-long = This address asks for more than a year. Here is the last year of it.
history-unknown-subject = “{ $name }” is not on this board, and has no history in this time.
history-not-recorded-here = This browser recorded nothing in this time. Each browser keeps its own history, and a link does not carry it.

## History: where it is kept

history-kept-in-demo = This history is simulated, and is not stored. Single islands go back { $days } days.
history-kept-on-server = The server records this history: every change for a week, and hourly figures for a year.
history-kept-in-browser = This browser records while the page is open: every change for a week, and hourly figures for a year.
history-kept-from-earlier = This browser recorded this history earlier, and keeps it until you delete it.
history-may-be-evicted = The browser may remove it when space is short or the page goes unused.
history-ask-to-keep = Ask the browser to keep it
history-delete = Delete this history
history-delete-one = Delete the history of { $source } from this browser?
history-delete-one-of-several = Delete the history of { $source } from this browser? “All sources” has a history of its own, which stays.
history-delete-all = Delete the history of all { $count } sources, together and singly, from this browser?

## History: times

history-slt = SLT
history-local = local time
history-monday = Mon
history-tuesday = Tue
history-wednesday = Wed
history-thursday = Thu
history-friday = Fri
history-saturday = Sat
history-sunday = Sun
history-january = Jan
history-february = Feb
history-march = Mar
history-april = Apr
history-may = May
history-june = Jun
history-july = Jul
history-august = Aug
history-september = Sep
history-october = Oct
history-november = Nov
history-december = Dec
history-date = { $weekday } { $day } { $month }
history-date-with-year = { $date } { $year }
history-day-and-time = { $day } { $time }
history-moment-in-zone = { $moment } { $zone }
history-whole-day = { $day }, { $zone }
history-between-days = { $from } to { $to }, { $zone }
history-between-times = { $from } to { $to } { $zone }

## History: the averages and the chart

history-residents = residents
history-mentors = mentors
history-without-mentor = without a mentor
history-average-residents = residents on average
history-average-mentors = mentors on average
history-average-without-mentor = without a mentor on average
history-covered = of resident time had a mentor
history-percent = { $percent }%
history-observed = { $percent }% observed
history-peak-and-observed = peak { $peak } · { $percent }% observed
history-chart = Chart. The arrow keys read it out, and Enter zooms in.
history-chart-hint = Lines are averages, shading reaches the peaks, and a gap is time that nobody observed. Drag to zoom.
history-chart-hatching = Hatched time is partly observed: some islands were not reporting, so the figures are too low.
history-nothing-observed = Nothing was observed in this time.
history-last-week = residents last week
history-last-week-unobserved = last week was not observed
history-mean-and-peak = { $mean }, peak { $peak }
history-unknown = unknown
history-period-unobserved = { $span } · not observed
history-period-observed = { $span } · { $percent }% observed · islands reporting: { $islands }
history-period-partly-observed = { $span } · partly observed ({ $percent }%) · islands reporting: { $islands }

## History: coverage

history-coverage = Coverage
history-coverage-unit = resident-minutes without a mentor, by hour in { $zone }
history-heat-map = Resident-minutes without a mentor, by weekday and hour
history-shade-none = none
history-shade-least = least
history-shade-most = most
history-shade-unobserved = not observed
history-shade-partly = partly observed, and scaled to a whole hour
history-shift-outside = { $shift }: outside this range
history-shift-unobserved = { $shift }: not observed
history-shift-too-little = { $shift }: too little observed to say
history-shift-observed = { $shift }: { $minutes } resident-minutes without a mentor, 100% observed
history-shift-partly-observed = { $shift }: about { $minutes } resident-minutes without a mentor, partly observed ({ $percent }%)
history-thousands = { $number }k
history-millions = { $number }M
history-worst-shifts = Worst shifts
history-worst-islands = Worst islands
history-no-mentor-counts = No mentor counts in this time.
history-too-little-to-rank = Too little was observed to rank. A shift needs 5 minutes.
history-enough-mentors = There were always enough mentors.

## History: tables and CSV files

history-csv = CSV
history-csv-of = CSV of { $name }
history-as-table = Show as a table
history-no-rows = Nothing to show.
history-more-rows = The first { $shown } of { $all }. The CSV has them all.
history-sheet-over-time = counts over time
history-sheet-coverage = coverage
history-sheet-worst-shifts = worst shifts
history-sheet-worst-islands = worst islands
history-sheet-board = board
history-sheet-sensors = silent and stale sensors
history-sheet-now = now
history-column-from = From ({ $zone })
history-column-from-utc = From (UTC)
history-column-seconds = Seconds
history-column-observed = Observed %
history-column-mentors-known = Mentors known %
history-column-islands = Islands reporting
history-column-average-residents = Average residents
history-column-peak-residents = Peak residents
history-column-average-mentors = Average mentors
history-column-peak-mentors = Peak mentors
history-column-average-without-mentor = Average without a mentor
history-column-peak-without-mentor = Peak without a mentor
history-column-last-week = Average residents last week
history-column-observed-last-week = Observed % last week
history-column-hour = Hour ({ $zone })
history-column-minutes = Resident-minutes without a mentor
history-column-minutes-an-hour = Resident-minutes without a mentor in the hour
history-column-needed = More mentors needed
history-column-needed-at-peak = At the peak
history-column-covered = Had a mentor %
history-column-island = Island
history-column-group = Group
history-column-residents = Residents
history-column-mentors = Mentors
history-column-sensor = Sensor
history-column-last-heard = Last heard ({ $zone })
history-column-data = Data
history-simulated = simulated

## History: the board as it was, and the sensors

history-past = The board as it was
history-past-time = Time
history-past-no-time = No time chosen
history-past-hint = Move the slider to go back in time.
history-past-mark = The past: { $moment }
history-past-csv = CSV of the past board
history-past-leave = Back to now
history-past-gone = No longer on the board
history-past-unobserved = Nothing was observed then.
history-past-too-many = Only { $count } islands at a time have a past, so these totals may be too low.
history-past-hourly = These are that hour's averages, rounded.
history-past-not-live = These counts are not live.
history-sensors = Silent and stale sensors
history-sensors-counts = { $stale } stale, { $silent } silent
history-sensors-none = Every sensor is reporting.
history-sensor-stale = stale
history-sensor-silent = silent

## The trend on the board and in an island's panel

history-trend-title = History
history-trend-open = Open the history
history-trend = Residents, last { $time }: peak { $peak }
history-trend-of-group = Residents in { $group }, last { $time }: peak { $peak }
history-trend-partly-observed = { $caption }, partly observed
history-trend-none = No recent history yet
history-trend-busier = Busier than usual for this hour
history-trend-as-usual = As usual for this hour
history-trend-quieter = Quieter than usual for this hour
