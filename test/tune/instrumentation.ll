; A loop that Hedra leaves alone is only marked in its turn, and gets its timer from a later pass.

; RUN: rm -rf %t && mkdir %t
; RUN: hedra-opt -S -hedra-instrument=%t -passes=hedra %s | FileCheck %s --check-prefix=MARKED --implicit-check-not=hedra_loops
; RUN: hedra-opt -S -hedra-instrument=%t -verify-each -passes='hedra,function(hedra-time-loops),hedra-link-probes' %s | FileCheck %s
; RUN: cat %t/*.json | FileCheck %s --check-prefix=SITE

; MARKED: !{!"hedra.loop.timed.{{[0-9a-f]+}}"}

; CHECK-LABEL: define void @visit(
; CHECK:         call void @hedra_loops_start(ptr %hedra.probe{{[0-9]*}}, i64 {{-?[0-9]+}})
; CHECK:       for.i:
; CHECK:       exit:
; CHECK:         call void @hedra_loops_end(ptr %hedra.probe{{[0-9]*}}, i64 2)
; CHECK-NEXT:    ret void
; CHECK:       define internal void @hedra_loops_start(

; SITE: "function": "visit"
; SITE: "remark": "loop nest not optimized: the call to work may read or write any memory
; SITE: "reach": "Hindered"

target triple = "x86_64-unknown-linux-gnu"

declare void @work(i64, i64)

; for (i = 0; i < n; i++)
;   for (j = 0; j < n; j++)
;     work(i, j);
define void @visit(i64 %n) {
entry:
  br label %for.i

for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  br label %for.j

for.j:
  %j = phi i64 [ 0, %for.i ], [ %j.next, %for.j ]
  call void @work(i64 %i, i64 %j)
  %j.next = add nsw i64 %j, 1
  %j.more = icmp slt i64 %j.next, %n
  br i1 %j.more, label %for.j, label %i.latch

i.latch:
  %i.next = add nsw i64 %i, 1
  %i.more = icmp slt i64 %i.next, %n
  br i1 %i.more, label %for.i, label %exit

exit:
  ret void
}
