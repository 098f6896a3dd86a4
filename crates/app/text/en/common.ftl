## Words that several views share.

duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

residents = { $count ->
    [one] { $count } resident
   *[other] { $count } residents
}
mentors = { $count ->
    [one] { $count } mentor
   *[other] { $count } mentors
}
islands = { $count ->
    [one] { $count } island
   *[other] { $count } islands
}
mentors-unknown = mentors unknown
out-of-date = out of date
loading = Loading…
part-unavailable = This part of the page could not be downloaded. Trying again…
teleport = Teleport
map = Map
