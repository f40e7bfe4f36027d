; The function gains a size test and a call. Its loops, its other code and its attributes stay as they were.
; RUN: hedra-opt -S %s | sed -n '/^define void @two_nests/,/^}/p' | sed 's/ *; preds.*//' > %t.before
; RUN: hedra-opt -S -passes=hedra -verify-each %s -o %t.ll
; RUN: sed -n '/^define void @two_nests/,/^}/p' %t.ll | sed 's/ *; preds.*//; s/, !llvm.loop.*//' > %t.after
; RUN: not diff %t.before %t.after > %t.diff
; RUN: grep '^<' %t.diff | FileCheck %s --check-prefix=GONE --implicit-check-not='<'
; RUN: grep '^>' %t.diff | FileCheck %s --check-prefix=NEW --implicit-check-not=load --implicit-check-not=store
; RUN: FileCheck %s --check-prefix=ATTRIBUTES < %t.ll

; Only the edge into the first nest is other than it was.
; GONE: < %j = phi i64 [ 0, %entry ]

; NEW: > hedra.size_test:
; NEW: > br i1 %hedra.is_large, label %hedra.call, label %hedra.fallback
; NEW: > %hedra.outcome = call i32 @two_nests.hedra.1(i64 %n, ptr %a)
; NEW: > hedra.fallback:

; ATTRIBUTES: define void @two_nests({{.*}}) #[[OWN:[0-9]+]] {
; ATTRIBUTES: attributes #[[OWN]] = { nounwind "target-cpu"="haswell" }

; for (j = 0; j < n; j++) for (i = 0; i < n; i++) a[i][j] += 1;
; for (i = 0; i < n; i++) for (j = 0; j < n; j++) out[j] = planes[which[j] & 7][j];
; The second nest gains nothing. Preparation would turn its choice of a plane into a switch.

target triple = "x86_64-unknown-linux-gnu"

define void @two_nests(i64 %n, ptr %a, ptr noalias %out, ptr dereferenceable(64) %planes, ptr %which) #0 {
entry:
  br label %column

column:
  %j = phi i64 [ 0, %entry ], [ %j.next, %column.end ]
  br label %element

element:
  %i = phi i64 [ 0, %column ], [ %i.next, %element ]
  %row = mul nsw i64 %i, %n
  %index = add nsw i64 %row, %j
  %address = getelementptr inbounds double, ptr %a, i64 %index
  %old = load double, ptr %address
  %new = fadd double %old, 1.0
  store double %new, ptr %address
  %i.next = add nsw i64 %i, 1
  %more.rows = icmp slt i64 %i.next, %n
  br i1 %more.rows, label %element, label %column.end

column.end:
  %j.next = add nsw i64 %j, 1
  %more.columns = icmp slt i64 %j.next, %n
  br i1 %more.columns, label %column, label %between

between:
  br label %round

round:
  %r = phi i64 [ 0, %between ], [ %r.next, %round.end ]
  br label %pick

pick:
  %k = phi i64 [ 0, %round ], [ %k.next, %pick ]
  %which.k = getelementptr inbounds i64, ptr %which, i64 %k
  %choice = load i64, ptr %which.k
  %slot = and i64 %choice, 7
  %plane.address = getelementptr inbounds [8 x ptr], ptr %planes, i64 0, i64 %slot
  %plane = load ptr, ptr %plane.address
  %plane.k = getelementptr inbounds float, ptr %plane, i64 %k
  %picked = load float, ptr %plane.k
  %out.k = getelementptr inbounds float, ptr %out, i64 %k
  store float %picked, ptr %out.k
  %k.next = add nsw i64 %k, 1
  %more.picks = icmp slt i64 %k.next, %n
  br i1 %more.picks, label %pick, label %round.end

round.end:
  %r.next = add nsw i64 %r, 1
  %more.rounds = icmp slt i64 %r.next, %n
  br i1 %more.rounds, label %round, label %exit

exit:
  ret void
}

attributes #0 = { nounwind "target-cpu"="haswell" }
