; RUN: hedra-opt -passes=hedra-reroll,simplifycfg -S %s | FileCheck %s
; CHECK-NOT: %twos
; CHECK: icmp eq i64 %r.next, %n

; The loops stay if the unrolled one does something else, runs another number of times, or is entered at other sizes.
; RUN: sed 's/%%sum.2 = fadd/%%sum.2 = fsub/' %s | hedra-opt -passes=hedra-reroll -S | FileCheck %s --check-prefix=STAYS
; RUN: sed 's/disjoint i64 %i, 1/disjoint i64 %i, 0/' %s | hedra-opt -passes=hedra-reroll -S | FileCheck %s --check-prefix=STAYS
; RUN: sed 's/and i64 %n, -2/and i64 %n, 254/' %s | hedra-opt -passes=hedra-reroll -S | FileCheck %s --check-prefix=STAYS
; RUN: sed 's/ult i64 %n, 2/ult i64 %n, 4/' %s | hedra-opt -passes=hedra-reroll -S | FileCheck %s --check-prefix=STAYS
; RUN: sed 's/\[ %%sum.2, %%twos.end \], \[ %%sum.r/[ %%sum.1, %%twos.end ], [ %%sum.r/' %s | hedra-opt -passes=hedra-reroll -S \
; RUN:   | FileCheck %s --check-prefix=STAYS
; STAYS: icmp eq i64 %r.next, %odd

; for (i = 0; i != n; i++) sum += a[i];   as LLVM unrolls it
define double @total(i64 %n, ptr %a) {
entry:
  %odd = and i64 %n, 1
  %even = and i64 %n, -2
  %is.short = icmp ult i64 %n, 2
  br i1 %is.short, label %rest.start, label %twos
twos:
  %i = phi i64 [ 0, %entry ], [ %i.next, %twos ]
  %sum = phi double [ 0.0, %entry ], [ %sum.2, %twos ]
  %first.ptr = getelementptr double, ptr %a, i64 %i
  %first = load double, ptr %first.ptr
  %sum.1 = fadd double %sum, %first
  %i.1 = or disjoint i64 %i, 1
  %second.ptr = getelementptr double, ptr %a, i64 %i.1
  %second = load double, ptr %second.ptr
  %sum.2 = fadd double %sum.1, %second
  %i.next = add i64 %i, 2
  %twos.done = icmp eq i64 %i.next, %even
  br i1 %twos.done, label %twos.end, label %twos
twos.end:
  %is.whole = icmp eq i64 %odd, 0
  br i1 %is.whole, label %end, label %rest.start
rest.start:
  %j.start = phi i64 [ 0, %entry ], [ %i.next, %twos.end ]
  %sum.start = phi double [ 0.0, %entry ], [ %sum.2, %twos.end ]
  br label %rest
rest:
  %j = phi i64 [ %j.start, %rest.start ], [ %j.next, %rest ]
  %partial = phi double [ %sum.start, %rest.start ], [ %sum.r, %rest ]
  %r = phi i64 [ 0, %rest.start ], [ %r.next, %rest ]
  %term.ptr = getelementptr double, ptr %a, i64 %j
  %term = load double, ptr %term.ptr
  %sum.r = fadd double %partial, %term
  %j.next = add i64 %j, 1
  %r.next = add i64 %r, 1
  %rest.done = icmp eq i64 %r.next, %odd
  br i1 %rest.done, label %end, label %rest
end:
  %result = phi double [ %sum.2, %twos.end ], [ %sum.r, %rest ]
  ret double %result
}
