package eval

import (
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// A place is a field or an element. Its operands, the object and the index, are evaluated first, and checked only when
// it is used, which for a plain assignment is after the value.

// initialize runs a class's static initialisers, unless they have begun.
func (c *compiler) initialize(class *vm.Class) {
	// Those of a class, and of its superclasses, have begun before any of its code runs.
	if !class.Interface && c.frame.Owner.Extends(class) || !c.hasInitializers(class) {
		return
	}
	c.attempt(instruction{op: opStarted, number: c.Initializers[class].Index}, func(m machine) { m.Initialize(class) })
}

func (c *compiler) hasInitializers(class *vm.Class) bool {
	initializer := c.Initializers[class]
	return initializer != nil && (c.Functions[initializer.Index].Body.Kids != nil || class != vm.ObjectClass && c.hasInitializers(class.Superclass()))
}

// checkPlace throws unless a member or an element exists, and returns the object that has it.
func checkPlace(m machine, place *tree.Node, operands []register) value {
	object := notNull(m, *operands[0].of(m), place)
	if place.Op == tree.Element {
		m.CheckIndex(operands[1].of(m).Int(), object.Array().Length)
	}
	return object
}

// elementOpcodes returns the opcodes that load and store an element of this kind.
func elementOpcodes(kind vm.Kind) (load, store opcode) {
	switch kind {
	case vm.Boolean, vm.Byte:
		return opGetByte, opSetByte
	case vm.Char:
		return opGetChar, opSetChar
	case vm.Int:
		return opGetInt, opSetInt
	case vm.Long, vm.Double:
		return opGetLong, opSetLong
	case vm.Short, vm.Float:
		return opGeneral, opGeneral
	default:
		return opElement, opSetElement
	}
}

func (c *compiler) load(place *tree.Node, operands []register, to register) {
	switch place.Op {
	case tree.Static:
		c.initialize(place.Field.Owner)
		c.move(to, registerAt(place.Field.Slot), place.Type)
	case tree.Member:
		op := opMember
		if place.Type.Kind.IsPrimitive() {
			op = opNumber
		}
		c.attempt(instruction{op: op, to: to, a: operands[0], number: place.Field.Slot}, func(m machine) { throwNull(m, place) })
	default:
		op, _ := elementOpcodes(place.Type.Kind)
		c.attempt(instruction{op: op, to: to, a: operands[0], b: operands[1]}, func(m machine) {
			*to.of(m) = checkPlace(m, place, operands).Array().At(operands[1].of(m).Int())
		})
	}
}

func (c *compiler) store(place *tree.Node, operands []register, from register) {
	if place.Op == tree.Static {
		c.initialize(place.Field.Owner)
		c.move(registerAt(place.Field.Slot), from, place.Type)
		return
	}
	in := instruction{op: opSetMember, a: operands[0], b: from}
	if place.Type.Kind.IsPrimitive() {
		in.op = opSetNumber
	}
	if place.Op == tree.Element {
		_, op := elementOpcodes(place.Type.Kind)
		in = instruction{op: op, a: operands[0], b: operands[1], c: from}
	} else {
		in.number = place.Field.Slot
	}
	c.attempt(in, func(m machine) {
		v := fetch(m, from, place.Type)
		switch holder := checkPlace(m, place, operands).Ref.(type) {
		case *vm.Array:
			m.CheckStore(holder, v)
			holder.Set(operands[1].of(m).Int(), v)
		case *vm.Instance:
			if place.Field.Guard != nil {
				place.Field.Guard(m)
			}
			holder.Fields[place.Field.Slot] = v
		}
	})
}

// assign compiles an Assign or an Update, and returns the register of the new value, or of the old if that is wanted.
func (c *compiler) assign(n *tree.Node, wantOld bool) register {
	place := n.Kids[0]
	if place.Op == tree.Variable {
		local := c.frame.register(place.Local)
		result := local
		if wantOld {
			result = c.reserve(1)
			c.move(result, local, n.Type)
		}
		c.evaluate(n.Kids[1], local)
		return result
	}
	var operands []register
	for _, kid := range place.Kids {
		if c.writes(n.Kids[1]) || c.writes(place) {
			operands = append(operands, c.copied(kid))
		} else {
			operands = append(operands, c.operand(kid))
		}
	}
	old := c.reserve(1)
	c.blame(place)
	if n.Op == tree.Update {
		c.load(place, operands, old)
		c.move(c.frame.register(n.Local), old, n.Type)
	}
	result := c.operand(n.Kids[1])
	c.store(place, operands, result)
	if wantOld {
		return old
	}
	return result
}
