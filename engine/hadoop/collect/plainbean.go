package collect

import (
	"math"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/jvm"
)

// Most beans' write and readFields only pass one field after another to the stream, or take them from it. Such a method is
// done from a list of its fields. At anything unusual, such as a null, the method itself starts over: it has no effects that
// would show twice.

// transfer is one statement of such a method.
type transfer struct {
	slot int
	// kind is textKind for a String too. writable is the field's class if it is a Writable, and otherwise nil.
	kind     codecKind
	writable *vm.Class
}

var streamKinds = map[string]codecKind{"Int": intKind, "Long": longKind, "Double": doubleKind, "UTF": textKind}

// transfersOf returns what a write or a readFields does, or nil if it does anything else.
func transfersOf(f *tree.Function) (transfers []transfer) {
	if f == nil || f.Body.Op != tree.Block {
		return nil
	}
	isField := func(n *tree.Node) bool {
		return n.Op == tree.Member && n.Kids[0].Op == tree.Variable && n.Kids[0].Local == f.Locals[0]
	}
	isStream := func(n *tree.Node) bool { return n.Op == tree.Variable && n.Local == f.Locals[1] }
	for _, statement := range f.Body.Kids {
		if statement == nil || statement.Op != tree.Evaluate {
			return nil
		}
		var field *tree.Node
		var t transfer
		switch n := statement.Kids[0]; {
		case n.Op == tree.Assign && n.Kids[1].Op == tree.Call && len(n.Kids[1].Kids) == 1 && !n.Kids[1].Method.Has(vm.Static) && isStream(n.Kids[1].Kids[0]):
			field, t.kind = n.Kids[0], streamKinds[strings.TrimPrefix(n.Kids[1].Method.Name, "read")]
		case n.Op != tree.Call || len(n.Kids) != 2 || n.Method.Has(vm.Static):
		case isStream(n.Kids[0]):
			field, t.kind = n.Kids[1], streamKinds[strings.TrimPrefix(n.Method.Name, "write")]
		case isStream(n.Kids[1]) && n.Method.Name == f.Name:
			field, t.writable = n.Kids[0], n.Kids[0].Type.Class
			t.kind = plainKinds[t.writable.FullName()]
		}
		if t.kind <= nullKind || !isField(field) {
			return nil
		}
		t.slot = field.Field.Slot
		transfers = append(transfers, t)
	}
	return transfers
}

// holder returns where a transfer's number is kept, or for a Text the object. It is nil if a Writable is not as declared.
func (t *transfer) holder(bean *vm.Instance) (field *vm.Value, writable *vm.Instance) {
	field = &bean.Fields[t.slot]
	if t.writable == nil {
		return field, nil
	}
	writable = instanceOf(*field)
	if writable == nil || writable.Of != t.writable {
		return nil, nil
	}
	return &writable.Fields[0], writable
}

// writePlainly serialises a bean, or returns false.
func (s *shuffle) writePlainly(transfers []transfer, bean *vm.Instance) bool {
	for i := range transfers {
		t := &transfers[i]
		switch field, writable := t.holder(bean); {
		case field == nil:
			return false
		case t.kind == intKind:
			s.put(field.N, 4)
		case t.kind == longKind:
			s.put(field.N, 8)
		case t.kind == doubleKind:
			s.put(int64(jvm.DoubleBits(uint64(field.N))), 8)
		case writable == nil:
			if !s.putPlainUTF(*field) {
				return false
			}
		default:
			content := hadoop.ContentOf(writable)
			if len(content) > math.MaxInt8 {
				return false
			}
			at := s.extend(1 + len(content))
			s.outputBytes[at] = byte(len(content))
			column.Copy(s.outputBytes[at+1:], content)
		}
	}
	return transfers != nil
}

// readPlainly refills a bean, or returns false.
func (s *shuffle) readPlainly(transfers []transfer, bean *vm.Instance) bool {
	for i := range transfers {
		t, size := &transfers[i], 8
		if t.kind == intKind {
			size = 4
		}
		switch field, writable := t.holder(bean); {
		case field == nil:
			return false
		case t.kind != textKind:
			if s.taken+size > len(s.inputBytes) {
				return false
			}
			field.N = s.take(size)
		case writable == nil:
			text := s.takePlainUTF()
			if text.IsNull() {
				return false
			}
			field.N, field.Ref = text.N, text.Ref
		default:
			unread := s.unread()
			if len(unread) == 0 || unread[0] > math.MaxInt8 || int(unread[0]) >= len(unread) {
				return false
			}
			hadoop.FillText(s.m, writable, vm.View(unread[1:][:unread[0]]))
			s.taken += 1 + int(unread[0])
		}
	}
	return transfers != nil
}
