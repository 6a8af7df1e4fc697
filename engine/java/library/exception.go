package library

import "shuffleboard/engine/java/vm"

// The exceptions that Go throws.
var (
	illegalArgument, illegalState        = &vm.Class{}, &vm.Class{}
	indexException, stringIndex          = &vm.Class{}, &vm.Class{}
	numberFormat, noSuchElement          = &vm.Class{}, &vm.Class{}
	concurrentUse, utfFormat             = &vm.Class{}, &vm.Class{}
	ioException, fileNotFound, endOfFile = &vm.Class{}, &vm.Class{}, &vm.Class{}
	zipException                         = &vm.Class{}
)

func newThrowable(m machine, class *vm.Class, a []value) value {
	exception := m.NewInstance(class)
	copy(exception.Fields(), a)
	return exception
}

//go:noinline
func plainException(header string, class *vm.Class) definition {
	if class == nil {
		class = &vm.Class{}
	}
	return definition{"extensible " + header, class, []member{
		{"new(); shows nullable new(String)", func(m machine, a []value) value { return newThrowable(m, class, a) }},
	}}
}

//go:noinline
func causedException(header string, class *vm.Class, more ...member) definition {
	d := plainException(header, class)
	d.Rows = append(append(more, d.Rows[0]), member{"shows nullable new(String,Throwable)", d.Rows[0].Code},
		member{"shows new(Throwable)", func(m machine, a []value) value {
			return newThrowable(m, d.Class, []value{m.String(a[0]), a[0]})
		}})
	return d
}

func exceptionClasses() []definition {
	return []definition{
		causedException("", vm.Throwable,
			member{"String getMessage()", func(m machine, a []value) value { return m.Message(a[0]) }},
			member{"Throwable getCause()", func(_ machine, a []value) value { return a[0].Fields()[vm.CauseSlot] }},
		),
		causedException(": Throwable", vm.Error),
		plainException(": Error", vm.InitializerError),
		causedException("java.lang.Exception : Throwable", nil),
		plainException("java.lang.InterruptedException : Exception", nil),
		causedException("java.io.IOException : Exception", ioException),
		plainException("java.nio.charset.CharacterCodingException : IOException", nil),
		causedException(": Exception", vm.RuntimeException),
		plainException(": RuntimeException", vm.ArithmeticException),
		plainException(": RuntimeException", vm.NullPointerException),
		plainException(": RuntimeException", vm.ClassCastException),
		plainException(": RuntimeException", vm.ArrayStoreException),
		plainException(": RuntimeException", vm.NegativeSizeException),
		plainException("java.lang.IndexOutOfBoundsException : RuntimeException", indexException),
		plainException(": IndexOutOfBoundsException", vm.ArrayIndexException),
		plainException("java.lang.StringIndexOutOfBoundsException : IndexOutOfBoundsException", stringIndex),
		causedException("java.lang.IllegalArgumentException : RuntimeException", illegalArgument),
		plainException("java.lang.NumberFormatException : IllegalArgumentException", numberFormat),
		causedException("java.lang.IllegalStateException : RuntimeException", illegalState),
		causedException("java.lang.UnsupportedOperationException : RuntimeException", nil),
		plainException("java.util.NoSuchElementException : RuntimeException", noSuchElement),
		plainException("java.util.ConcurrentModificationException : RuntimeException", concurrentUse),
		plainException("java.lang.CloneNotSupportedException : Exception", nil),
		plainException("java.lang.IllegalThreadStateException : IllegalArgumentException", nil),
		plainException("java.lang.VirtualMachineError : Error", nil),
		plainException("java.lang.OutOfMemoryError : VirtualMachineError", nil),
		plainException("java.lang.StackOverflowError : VirtualMachineError", nil),
		plainException("java.lang.LinkageError : Error", nil),
		plainException("java.lang.NoClassDefFoundError : LinkageError", nil),
		plainException("java.util.EmptyStackException : RuntimeException", nil),
		plainException("java.util.InputMismatchException : NoSuchElementException", nil),
		plainException("java.util.regex.PatternSyntaxException : IllegalArgumentException", nil),
		plainException("java.io.FileNotFoundException : IOException", fileNotFound),
		plainException("java.io.EOFException : IOException", endOfFile),
		plainException("java.io.UTFDataFormatException : IOException", utfFormat),
		plainException("java.io.InterruptedIOException : IOException", nil),
		plainException("java.util.zip.ZipException : IOException", zipException),
		plainException("java.net.MalformedURLException : IOException", nil),
		plainException("java.net.UnknownHostException : IOException", nil),
		plainException("java.nio.BufferUnderflowException : RuntimeException", nil),
		plainException("java.nio.BufferOverflowException : RuntimeException", nil),
		plainException("java.nio.InvalidMarkException : IllegalStateException", nil),
		plainException("java.nio.file.FileSystemException : IOException", nil),
		plainException("java.nio.file.NoSuchFileException : FileSystemException", nil),
		plainException("java.nio.file.FileAlreadyExistsException : FileSystemException", nil),
		plainException("java.nio.file.DirectoryNotEmptyException : FileSystemException", nil),
		plainException("java.nio.file.NotDirectoryException : FileSystemException", nil),
		plainException("java.util.concurrent.TimeoutException : Exception", nil),
		plainException("java.security.InvalidParameterException : IllegalArgumentException", nil),
		causedException("java.sql.SQLException : Exception", nil),
		causedException("java.lang.SecurityException : RuntimeException", nil),
		causedException("java.util.concurrent.ExecutionException : Exception", nil),
	}
}

var _ = addNatives(map[string]vm.Native{
	"java.lang.Throwable.setCause": func(_ machine, a []value) value {
		a[0].Fields()[vm.CauseSlot] = a[1]
		return value{}
	},
	"java.lang.Throwable.suppressed": func(_ machine, a []value) value { return a[0].Fields()[vm.SuppressedSlot] },
	"java.lang.Throwable.setSuppressed": func(_ machine, a []value) value {
		a[0].Fields()[vm.SuppressedSlot] = a[1]
		return value{}
	},
	"org.xml.sax.XmlParser.unsupported": func(m machine, a []value) value {
		m.Unsupported(a[0].Str())
		return value{}
	},
	"java.lang.Throwable.frames": func(m machine, a []value) value {
		if !m.WholeProgram {
			return vm.OfString("")
		}
		return m.NewString([]byte(vm.StackOf(a[0]).String()))
	},
})
