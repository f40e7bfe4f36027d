; What rests on an opaque struct is visited anew each time. The types beside it are remembered.
; RUN: hedra-opt -passes='print<type-shape>,print<type-shape>' -disable-output -verify-each %s | FileCheck %s

; CHECK: %outer: no shape, since it rests on the opaque %unknown
; CHECK-NEXT: Visits: 4, remembered: 2
; CHECK: Visits: 6, remembered: 2

%unknown = type opaque
%known = type { i32 }
%outer = type { %known, %unknown }

define void @f(%outer %a) {
  ret void
}
