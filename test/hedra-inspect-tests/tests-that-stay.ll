; A test is not inspected if the nest writes what later tests read, as a triangular solve does.
; RUN: hedra-opt -passes=hedra-inspect-tests -verify-each -S %s | FileCheck %s

; for (k = 0; k < n; k++) if (x[k] != 0) for (i = k + 1; i <= n; i++) x[i] -= a[i];
; CHECK-LABEL: @solve
; CHECK-NOT: inspect
; CHECK: br i1 %live
define void @solve(i64 %n, ptr %x, ptr %a) {
entry:
  br label %outer
outer:
  %k = phi i64 [ 0, %entry ], [ %k.next, %latch ]
  %k.next = add nsw i64 %k, 1
  %x.k = getelementptr inbounds double, ptr %x, i64 %k
  %tested = load double, ptr %x.k
  %live = fcmp une double %tested, 0.0
  br i1 %live, label %before, label %latch
before:
  br label %inner
inner:
  %i = phi i64 [ %k.next, %before ], [ %i.next, %inner ]
  %x.i = getelementptr inbounds double, ptr %x, i64 %i
  %a.i = getelementptr inbounds double, ptr %a, i64 %i
  %old = load double, ptr %x.i
  %term = load double, ptr %a.i
  %new = fsub double %old, %term
  store double %new, ptr %x.i
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i, %n
  br i1 %more, label %inner, label %after
after:
  br label %latch
latch:
  %again = icmp slt i64 %k.next, %n
  br i1 %again, label %outer, label %exit
exit:
  ret void
}
