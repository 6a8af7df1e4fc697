package bind

import (
	"shuffleboard/engine/java/check"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// partitioner checks a method, a class or a file, and makes the Setup and Call that drive it as Hadoop would.
func (b *binder) partitioner() {
	b.newCall(false)
	b.newSides()
	k := b.findPartitioner()
	owner, decl := b.findGetPartition(k)
	// Where both parameters have one class, it stands for the bean that the code looks at.
	order := []int{0, 1}
	if decl != nil && !mentions(decl, 0) {
		order = []int{1, 0}
	}
	for _, i := range order {
		b.Attempt(func() { b.bindSide(b.Sides[i], k, owner, decl, i) })
	}
	b.Drain()

	b.Partitioner = k
	getPartition := b.getPartition(k, owner, decl)
	instance := &tree.Node{Op: tree.Static, Type: k.Type(), Field: &vm.Field{Owner: &vm.Class{Pasted: true}, Type: k.Type(), Static: true, Slot: b.NewStatic()}}
	b.setup(k, instance)
	args := b.arguments(getPartition)
	if !getPartition.Has(vm.Static) {
		args = append([]*tree.Node{instance}, args...)
	}
	result := check.Call(getPartition, args...)
	result.Mark = k.Decl.Mark
	b.Call.Body = statement(tree.Return, result)
	for _, f := range b.Functions {
		if !f.InLibrary && f.Decl != nil && f.Decl.Kind == syntax.Method {
			b.checkAccess(f.Method)
		}
	}
	b.checkOutsideWrites()
}

// arguments returns the key, the value and the count, with a null or a zero for each that getPartition does not read.
func (b *binder) arguments(getPartition *vm.Method) []*tree.Node {
	used := []bool{true, false, true}
	if !getPartition.Owner.Pasted {
		b.CallsBack(b.Sides[0].Class.Type(), usesOfKey(getPartition)...)
	} else {
		code := b.Functions[getPartition.Index]
		read := code.Body.Reads()
		for i, param := range code.Locals[len(code.Locals)-len(used):] {
			used[i] = read[param]
		}
	}
	// Each side may reach code that reads the other, so both are reached before either is filled.
	for i, s := range b.Sides {
		if len(s.Fields) > 1 && used[i] {
			b.plainConstructor(b.ClassOf(s.Class))
		}
	}
	b.ReachForReflection()
	args := []*tree.Node{null(), null(), {Op: tree.Const, Type: vm.Int.Type()}}
	for i, s := range b.Sides {
		switch {
		case !used[i]:
		case len(s.Fields) == 1 && b.passContent(getPartition, i, b.column(s.First).Type):
			args[i], b.Unwrapped = b.column(s.First), append(b.Unwrapped, s.First)
		default:
			args[i] = b.record(s)
		}
	}
	if used[2] {
		args[2] = b.inputs[0].Node()
	}
	return args
}

// passContent rewrites getPartition to take a string or a number in place of the Writable that holds it, so that none
// need be made for each record. It can if only the task calls getPartition, and that does nothing but unwrap the Writable.
func (b *binder) passContent(getPartition *vm.Method, index int, content *vm.Type) bool {
	if !getPartition.Owner.Pasted {
		return false
	}
	code, otherUses := b.Functions[getPartition.Index], 0
	param := code.Locals[len(code.Locals)-len(getPartition.Params)+index]
	var calls []*tree.Node
	for _, f := range b.Functions {
		if f.InLibrary {
			continue
		}
		f.Body.Walk(func(n *tree.Node) {
			if unwraps(n) && n.Kids[0].Local == param && n.Kids[0].Op == tree.Variable {
				calls, otherUses = append(calls, n), otherUses-1
			} else if n.Local == param || n.Op == tree.Call && n.Method.Name == getPartition.Name {
				otherUses++
			}
		})
	}
	if otherUses > 0 {
		return false
	}
	param.Type = content
	for _, n := range calls {
		n.Op, n.Local, n.Kids, n.Method = tree.Variable, param, nil, nil
	}
	return true
}

// getPartition reaches the method that Hadoop would call.
func (b *binder) getPartition(k, owner *check.Class, decl *syntax.Member) *vm.Method {
	var declared *check.Method
	if decl != nil {
		declared = b.MethodOf(owner, decl)
		if declared.Fault != nil {
			panic(declared.Fault)
		}
		if declared.Result != vm.Int.Type() || declared.Params[2] != vm.Int.Type() || declared.Throws != nil && !declared.Throws[0].Extends(vm.RuntimeException) {
			syntax.Fail(decl.Mark, badSignature.With())
		}
	}
	if k == b.Top {
		b.Reach(declared.Method)
		return declared.Method
	}
	api := newPartitionerClass
	if IsOldAPI(k.Class) {
		api = oldPartitionerClass
	}
	b.UseAsType(k)
	if declared != nil {
		b.checkAccess(declared.Method)
	}
	base := b.method(api, "getPartition", 3)
	found := b.Implementation(k, base)
	if found == nil || decl != nil && found != declared.Method {
		syntax.Fail(k.Decl.Mark, check.NotImplemented.With(k.Name, "getPartition("+vm.TypeList(append(check.AsSuper(k.Self(), base.Owner).Args, vm.Int.Type()))+")"))
	}
	b.Reach(found)
	return found
}

// setup makes the partitioner and configures it, as ReflectionUtils.newInstance does.
func (b *binder) setup(k *check.Class, instance *tree.Node) {
	f := b.Entry(b.Top, "setup", vm.Void.Type())
	settings := f.Input("", vm.StringArray)
	made := &tree.Node{Op: tree.New, Type: k.Type(), Class: k.Class, Method: b.plainConstructor(k), Mark: k.Decl.Mark}
	b.Setup, f.Body = f.Function, block(check.Assignment(instance, made))
	for _, hook := range [][2]string{{"org.apache.hadoop.conf.Configurable", "setConf"}, {"org.apache.hadoop.mapred.JobConfigurable", "configure"}} {
		if !extends(k.Class, hook[0]) {
			if k.Members[hook[1]] != nil {
				b.Notes = append(b.Notes, neverConfigured.With(hook[1], syntax.SimpleName(hook[0])))
			}
			continue
		}
		configure := check.Call(b.method(hook[0], hook[1], 1), instance, b.newConf(settings.Node()))
		configure.Virtual = true
		b.CallVirtually(configure.Method, k.Class)
		f.Body.Kids = append(f.Body.Kids, statement(tree.Evaluate, configure))
	}
	b.Drain()
}

func (b *binder) newConf(settings *tree.Node) *tree.Node {
	constructor := b.method("shuffleboard.form.TaskConf", "new", 1)
	b.Instantiate(b.ClassOf(constructor.Owner))
	return &tree.Node{Op: tree.New, Type: constructor.Owner.Type(), Class: constructor.Owner, Method: constructor, Kids: []*tree.Node{settings}}
}
