# Adds an array after the last one of scratch.h's JSCoP, and sends the accesses of T there.
/"arrays"/,/"context"/ s/^   \],/, { "name": "Scratch", "sizes": ["100"], "type": "i32", "allocation": "WHERE" } ],/
s/-> MemRef_T\[/-> Scratch[/
