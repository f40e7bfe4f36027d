// Questions about IR that the C API cannot answer.
