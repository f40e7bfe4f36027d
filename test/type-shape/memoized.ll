; Each distinct type is visited once, however often it is nested or asked for, until the analysis is dropped.
; RUN: hedra-opt -passes='print<type-shape>,print<type-shape>' -disable-output %s | FileCheck %s
; RUN: hedra-opt -passes='print<type-shape>,invalidate<type-shape>,print<type-shape>' -debug-pass-manager \
; RUN:   -disable-output %s 2>&1 | FileCheck %s --check-prefix=DROPPED

; CHECK-COUNT-2: Visits: 4, remembered: 4
; DROPPED-COUNT-2: Running analysis: type-shape

%two = type { i32, i32 }
%four = type { %two, %two }
%eight = type { %four, %four }

define void @f(%eight %a, %two %b) {
  ret void
}
