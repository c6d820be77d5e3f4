# Classic: The legend
#
# The monks need 2^n - 1 seconds. A year is 365.25 days, so take the years off first, in seconds.
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 365 * DAY + DAY // 4

moves = 2 ** int(input()) - 1
years, rest = divmod(moves, YEAR)
days, rest = divmod(rest, DAY)
hours, rest = divmod(rest, HOUR)
minutes, seconds = divmod(rest, MINUTE)
print(f"{moves} moves")
print(f"{years} years {days} days {hours:02}:{minutes:02}:{seconds:02}")
