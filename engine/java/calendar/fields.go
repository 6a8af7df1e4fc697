package calendar

// The fields, by the numbers of java.util.Calendar's constants.
const (
	Era = iota
	Year
	Month
	WeekOfYear
	WeekOfMonth
	DayOfMonth
	DayOfYear
	DayOfWeek
	DayOfWeekInMonth
	AmPm
	Hour
	HourOfDay
	Minute
	Second
	Millisecond
	ZoneOffset
	DSTOffset
	FieldCount
	// WeekYear is the year to which the week belongs. It can be read, but not set.
	WeekYear = FieldCount
)

// Moment is an instant as a GregorianCalendar sees it.
type Moment struct {
	Offset                       Offset
	week                         Week
	day, millis, year, month, of int64
}

// At returns an instant's date and time in a zone.
func At(millis int64, zone *Zone, week Week) Moment {
	t := Moment{Offset: zone.AtMillis(millis), week: week}
	// The offset is added to the remainder, since the extremes of a long would overflow.
	rest := millis%millisPerDay + int64(t.Offset.Total)*1000
	t.day, t.millis = millis/millisPerDay+floorDiv(rest, millisPerDay), floorMod(rest, millisPerDay)
	t.year, t.month, t.of = Date(t.day)
	return t
}

// Get is Calendar.get.
func (t *Moment) Get(field int) int64 {
	const hour = 3_600_000
	switch field {
	case Era:
		return min(max(t.year, 0), 1)
	case Year:
		return max(t.year, 1-t.year)
	case Month:
		return t.month - 1
	case WeekOfYear:
		_, week := t.week.ofYear(t.day, t.year, Day)
		return week
	case WeekYear:
		year, _ := t.week.ofYear(t.day, t.year, Day)
		return year
	case WeekOfMonth:
		return floorDiv(t.day-t.week.firstWeek(Day(t.year, t.month, 1)), 7) + 1
	case DayOfYear:
		return t.day - Day(t.year, 1, 1) + 1
	case DayOfWeekInMonth:
		return (t.day-Day(t.year, t.month, 1))/7 + 1
	case DayOfMonth:
		return t.of
	case DayOfWeek:
		return weekday(t.day)
	}
	return [...]int64{
		AmPm: t.millis / (12 * hour), Hour: t.millis / hour % 12, HourOfDay: t.millis / hour,
		Minute: t.millis / 60_000 % 60, Second: t.millis / 1000 % 60, Millisecond: t.millis % 1000,
		ZoneOffset: int64(t.Offset.Total-t.Offset.Saving) * 1000, DSTOffset: int64(t.Offset.Saving) * 1000,
	}[field]
}

// Fields is what has been set in a Calendar, from which its instant is worked out.
type Fields struct {
	Values [FieldCount]int64
	// Stamps tell in which order the fields were set: 0 is never, Computed is from an instant, and later is greater.
	Stamps [FieldCount]int64
}

// Computed is the stamp of a field that nobody set.
const Computed = 1

func (f *Fields) or(field int, fallback int64) int64 {
	if f.Stamps[field] == 0 {
		return fallback
	}
	return f.Values[field]
}

// together returns the stamp of two fields that count only as a pair.
func (f *Fields) together(a, b int) int64 {
	if f.Stamps[a] == 0 || f.Stamps[b] == 0 {
		return 0
	}
	return max(f.Stamps[a], f.Stamps[b])
}

// dayField returns the field that decides the day: the one set last, counting those that need a weekday with it.
func (f *Fields) dayField() int {
	s := &f.Stamps
	inMonth, nth, inYear := f.together(WeekOfMonth, DayOfWeek), f.together(DayOfWeekInMonth, DayOfWeek), f.together(WeekOfYear, DayOfWeek)
	best := max(s[DayOfMonth], s[DayOfYear], inMonth, nth, inYear)
	if best == 0 {
		inMonth, nth, inYear = s[WeekOfMonth], max(s[DayOfWeekInMonth], s[DayOfWeek]), s[WeekOfYear]
		best = max(inMonth, nth, inYear)
	}
	switch {
	case best == s[DayOfMonth]:
		return DayOfMonth
	case best == inMonth && s[WeekOfMonth] >= s[WeekOfYear] || best == nth && s[DayOfWeekInMonth] >= s[WeekOfYear]:
		if inMonth > nth || inMonth == nth && s[WeekOfMonth] >= s[DayOfWeekInMonth] {
			return WeekOfMonth
		}
		return DayOfWeekInMonth
	case best == s[DayOfYear]:
		return DayOfYear
	}
	return WeekOfYear
}

func (f *Fields) day(week Week) int64 {
	year, month := f.or(Year, 1970), f.or(Month, 0)+1
	if f.or(Era, 1) == 0 {
		year = 1 - year
	}
	field := f.dayField()
	n, wanted := f.or(field, 1), f.or(DayOfWeek, week.FirstDay)
	switch field {
	case DayOfMonth:
		return Day(year, month, n)
	case DayOfYear:
		return Day(year, 1, 1) + n - 1
	case DayOfWeekInMonth:
		if n < 0 {
			return onOrBefore(Day(year, month+1, 1)+7*n+6, wanted)
		}
		return onOrBefore(Day(year, month, 1)+7*n-1, wanted)
	case WeekOfYear:
		month = 1
	}
	return onOrBefore(week.firstWeek(Day(year, month, 1))+6, wanted) + 7*(n-1)
}

func (f *Fields) hour() int64 {
	halves := f.together(Hour, AmPm)
	if halves == 0 && f.Stamps[HourOfDay] == 0 || halves > f.Stamps[HourOfDay] {
		return f.or(Hour, 0) + 12*f.or(AmPm, 0)
	}
	return f.Values[HourOfDay]
}

// Instant returns the instant that the fields name. A field that is out of range carries over.
func (f *Fields) Instant(zone *Zone, week Week) int64 {
	wall := f.day(week)*millisPerDay + ((f.hour()*60+f.or(Minute, 0))*60+f.or(Second, 0))*1000 + f.or(Millisecond, 0)
	offset := zone.forWallMillis(wall)
	standard, saving := int64(offset.Total-offset.Saving)*1000, int64(offset.Saving)*1000
	if f.Stamps[ZoneOffset] > Computed {
		standard = f.Values[ZoneOffset]
	}
	if f.Stamps[DSTOffset] > Computed {
		saving = f.Values[DSTOffset]
	}
	return wall - standard - saving
}

// Misfit returns the first field that was set and that the instant does not have, or -1. A strict Calendar rejects it.
func (f *Fields) Misfit(instant int64, zone *Zone, week Week) int {
	if f.Stamps[ZoneOffset] > Computed || f.Stamps[DSTOffset] > Computed {
		actual := At(instant, zone, week)
		zone = &Zone{Standard: int(f.or(ZoneOffset, actual.Get(ZoneOffset))+f.or(DSTOffset, actual.Get(DSTOffset))) / 1000}
	}
	t := At(instant, zone, week)
	for field := range ZoneOffset {
		if f.Stamps[field] > Computed && t.Get(field) != f.Values[field] {
			return field
		}
	}
	return -1
}
