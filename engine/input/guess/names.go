package guess

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// heading returns the header's text that a field asks for.
func heading(field job.InputField) string {
	return cmp.Or(job.Or(field.Column, job.Column{}).Header, field.Name)
}

// caseless is the form in which a header's cell and a field's heading must be equal.
func caseless(name string) string { return strings.ToLower(strings.TrimFunc(name, input.IsSpace)) }

// loose is the form in which names that are likely meant as the same are equal: "Up Flow", "up_flow" and "upFlow".
func loose(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// indexBy returns the places of cells by their form.
func indexBy(cells []string, form func(string) string) map[string][]int {
	places := make(map[string][]int, len(cells))
	for i, text := range cells {
		name := form(text)
		places[name] = append(places[name], i)
	}
	return places
}

// namedColumns returns the fields' columns in a file with this header.
func (s *source) namedColumns(header *row, fields []job.InputField) ([]int, error) {
	if err := s.CheckText(*header); err != nil || len(fields) == 0 {
		return nil, err
	}
	if header.Fault != input.Sound {
		return nil, header.Fault.Problem(s.Record(header))
	}
	if len(header.Cells) > input.MaxHeaderCells {
		return nil, &message.Problem{Text: headerTooWide.With(input.MaxHeaderCells), Field: headerPath, Record: s.Record(header)}
	}
	columns, places := positions(fields), indexBy(header.Cells, caseless)
	for i, field := range fields {
		if hasPosition(field) {
			continue
		}
		found := places[caseless(heading(field))]
		if len(found) > 1 {
			exact := slices.DeleteFunc(slices.Clone(found), func(at int) bool {
				text, _ := header.Cell(at)
				return text != strings.TrimFunc(heading(field), input.IsSpace)
			})
			if len(exact) != 1 {
				path, one, other := input.FieldPath(i, "column"), found[0]+1, found[1]+1
				return nil, &message.Problem{
					Text: repeatedColumn.With(message.Clip(heading(field)), one, other), Field: path, Record: s.Record(header),
					Fixes: []message.Fix{message.Set(useColumn.With(one), path, one), message.Set(useColumn.With(other), path, other)},
				}
			}
			found = exact
		}
		if len(found) == 0 {
			return nil, s.missingName(header, i)
		}
		columns[i] = found[0]
	}
	return columns, nil
}

// missingName explains a field that the header does not name. Its fixes mend every such field at once.
func (s *source) missingName(header *row, field int) error {
	fields := s.given.Fields
	problem := &message.Problem{
		Text:   noSuchColumn.With(message.Clip(heading(fields[field])), message.Clip(strings.Join(header.Cells, ", "))),
		Hint:   nameTheColumn.With(),
		Field:  input.FieldPath(field, "column"),
		Record: s.Record(header),
	}
	exact, near := indexBy(header.Cells, caseless), indexBy(header.Cells, nameKey)
	var alike, placed []message.Edit
	var alikeNames []string
	// A table between pipes has an empty cell at each end.
	inOrder, margin := true, 0
	if header.Cells[0] == "" && header.Filled == len(fields)+1 && header.Filled < len(header.Cells) {
		margin = 1
	}
	for i, field := range fields {
		found := exact[caseless(heading(field))]
		if hasPosition(field) || len(found) > 0 {
			inOrder = inOrder && (hasPosition(field) || found[0] == margin+i)
			continue
		}
		inOrder = inOrder && i < len(header.Cells)
		placed = append(placed, message.Edit{Path: input.FieldPath(i, "column"), Value: margin + i + 1})
		if found := near[nameKey(heading(field))]; len(found) == 1 && loose(heading(field)) != "" {
			text, _ := header.Cell(found[0])
			alike = append(alike, message.Edit{Path: input.FieldPath(i, "column"), Value: text})
			alikeNames = append(alikeNames, text)
		}
	}
	if len(alike) > 0 {
		label := useAlike.With(message.Clip(strings.Join(alikeNames, ", ")))
		problem.Fixes = append(problem.Fixes, message.Fix{Label: label, Edits: alike})
	}
	if inOrder && len(alike) < len(placed) {
		keep := s.fix(useOrder.With(), job.InputFile{Header: new(true), SkipLines: s.set.SkipLines})
		keep.Edits = append(keep.Edits, placed...)
		problem.Fixes = append(problem.Fixes, keep)
	}
	if !slices.ContainsFunc(fields, hasHeaderText) {
		problem.Fixes = append(problem.Fixes, s.fix(input.ReadAsData.With(), job.InputFile{Header: new(false)}))
		if want := newTarget(fields); len(want.numeric) > 0 && want.fits(header, positions(fields)) {
			slices.Reverse(problem.Fixes)
		}
	}
	return problem
}

const identifierList = "id uid uuid no phone mobile tel telephone msisdn imei imsi zip zipcode postcode code account" +
	" card sku isbn ssn 编号 号码 手机 手机号 电话 学号 工号 账号 卡号 单号 序号 身份证 身份证号 邮编 代码 编码"

// Words that head columns, and seldom fill them, in their loose form.
var (
	// identifierWords head numbers that are not amounts.
	identifierWords = newWordSet(identifierList)
	headerWords     = newWordSet(identifierList + " name username user first last surname gender sex age birthday province city" +
		" state country region district address email dept department team class grade subject score title type" +
		" category status level date time year month day timestamp key value word count number amount price total" +
		" quantity salary product item customer order url host ip domain path source target description comment label" +
		" tag company author language note weight height size color colour job role group brand model version" +
		" from to 姓名 名字 名称 用户 用户名 性别 年龄 生日 省 省份 城市 国家 地区 籍贯 地址 邮箱 部门" +
		" 班级 科目 成绩 分数 标题 类型 类别 状态 日期 时间 年份 单词 次数 数量 金额 价格 工资 商品 客户 流量 备注 职业 民族")
	// placeholders stand where a number is missing.
	placeholders = newWordSet("na nan n null nil none missing unknown undefined error value ref div0 inf infinity 无 空 未知 缺失")
)

type wordSet map[string]bool

func newWordSet(list string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// endsIn reports whether a name is one of the listed words, or ends in one: "userId", "客户编号".
func endsIn(list wordSet, name string) bool {
	const longestName, wideWord = 60, len("编号")
	parts := job.Words(name[:min(len(name), longestName)])
	if len(parts) == 0 || len(name) > longestName {
		return false
	}
	last := strings.ToLower(parts[len(parts)-1])
	suffix := last[max(0, len(last)-wideWord):]
	return list[loose(name)] || list[last] || suffix[0] >= 0xE0 && list[suffix]
}

// isLabel reports whether a cell could head a column of numbers, and could not be a damaged or missing number.
func isLabel(text string) bool {
	name := loose(text)
	return name != "" && (name[0] < '0' || name[0] > '9') && (!placeholders[name] || text == "n" ||
		strings.EqualFold(text, "value"))
}
