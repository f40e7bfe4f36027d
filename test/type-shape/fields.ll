; Fields have the offsets of the data layout, through nested structs and arrays.
; RUN: hedra-opt -passes='print<type-shape>' -disable-output -verify-each %s | FileCheck %s

; CHECK: %padded: 32 bytes, plain data
; CHECK-NEXT: 0: i8
; CHECK-NEXT: 4: float
; CHECK-NEXT: 8: float
; CHECK-NEXT: 12: float
; CHECK-NEXT: 16: float
; CHECK-NEXT: 24: <2 x i32>
; CHECK: %packed: 9 bytes, not plain data
; CHECK-NEXT: 0: i8
; CHECK-NEXT: 1: ptr
; CHECK: [1000000000 x %complex]: 8000000000 bytes, plain data
; CHECK: and 1999999968 more
; CHECK: <vscale x 2 x i64>: no shape, since it has no fixed size

%complex = type { float, float }
%padded = type { i8, [2 x %complex], {}, <2 x i32> }
%packed = type <{ i8, ptr }>

define void @f(%padded %a, %packed %b, [1000000000 x %complex] %c, <vscale x 2 x i64> %d) {
  ret void
}
