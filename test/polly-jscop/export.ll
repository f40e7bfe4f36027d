; The whole file, for arrays of run-time size.
; RUN: %{export} %s
; RUN: cat %t.d/* | FileCheck %s

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] += b[j][i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc7 ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.end9
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %j = phi i64 [ %j.next, %for.body3 ], [ 0, %for.cond1.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %for.body3, label %for.inc7
for.body3:
  %j.times.n = mul nsw i64 %j, %n
  %b.j.row = getelementptr inbounds double, ptr %b, i64 %j.times.n
  %b.j.i.ptr = getelementptr inbounds nuw double, ptr %b.j.row, i64 %i
  %b.j.i = load double, ptr %b.j.i.ptr
  %i.times.n = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds double, ptr %a, i64 %i.times.n
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  %a.i.j = load double, ptr %a.i.j.ptr
  %add = fadd double %a.i.j, %b.j.i
  store double %add, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond1
for.inc7:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end9:
  ret void
}

; RECORDED
; CHECK:      {
; CHECK-NEXT:    "arrays": [
; CHECK-NEXT:       {
; CHECK-NEXT:          "name": "MemRef_b",
; CHECK-NEXT:          "sizes": [
; CHECK-NEXT:             "*",
; CHECK-NEXT:             "%n"
; CHECK-NEXT:          ],
; CHECK-NEXT:          "type": "double"
; CHECK-NEXT:       },
; CHECK-NEXT:       {
; CHECK-NEXT:          "name": "MemRef_a",
; CHECK-NEXT:          "sizes": [
; CHECK-NEXT:             "*",
; CHECK-NEXT:             "%n"
; CHECK-NEXT:          ],
; CHECK-NEXT:          "type": "double"
; CHECK-NEXT:       }
; CHECK-NEXT:    ],
; CHECK-NEXT:    "context": "[n] -> {  : -9223372036854775808 <= n <= 9223372036854775807 }",
; CHECK-NEXT:    "name": "%for.cond---%for.end9",
; CHECK-NEXT:    "statements": [
; CHECK-NEXT:       {
; CHECK-NEXT:          "accesses": [
; CHECK-NEXT:             {
; CHECK-NEXT:                "kind": "read",
; CHECK-NEXT:                "relation": "[n] -> { Stmt_for_body3[i0, i1] -> MemRef_b[i1, i0] }"
; CHECK-NEXT:             },
; CHECK-NEXT:             {
; CHECK-NEXT:                "kind": "read",
; CHECK-NEXT:                "relation": "[n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] }"
; CHECK-NEXT:             },
; CHECK-NEXT:             {
; CHECK-NEXT:                "kind": "write",
; CHECK-NEXT:                "relation": "[n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] }"
; CHECK-NEXT:             }
; CHECK-NEXT:          ],
; CHECK-NEXT:          "domain": "[n] -> { Stmt_for_body3[i0, i1] : 0 <= i0 < n and 0 <= i1 < n }",
; CHECK-NEXT:          "name": "Stmt_for_body3",
; CHECK-NEXT:          "schedule": "[n] -> { Stmt_for_body3[i0, i1] -> [i0, i1] }"
; CHECK-NEXT:       }
; CHECK-NEXT:    ],
; CHECK-NEXT:    "hedra": {
; CHECK-NEXT:       "version": 1,
; CHECK-NEXT:       "optimized": false,
; CHECK-NEXT:       "tree": [
; CHECK-NEXT:          {
; CHECK-NEXT:             "band": [
; CHECK-NEXT:                "[n] -> { Stmt_for_body3[i0, i1] -> [(i0)] }"
; CHECK-NEXT:             ]
; CHECK-NEXT:          },
; CHECK-NEXT:          {
; CHECK-NEXT:             "band": [
; CHECK-NEXT:                "[n] -> { Stmt_for_body3[i0, i1] -> [(i1)] }"
; CHECK-NEXT:             ]
; CHECK-NEXT:          }
; CHECK-NEXT:       ],
; CHECK-NEXT:       "checksums": {
; CHECK-NEXT:          "schedules": "d995a85c00d92889",
; CHECK-NEXT:          "tree": "38c6b0ebce75fafe"
; CHECK-NEXT:       }
; CHECK-NEXT:    }
; CHECK-NEXT: }
