; Each table is one array of two dimensions, and the loads of its pointers are no accesses.
; RUN: %polly %s -hedra-row-tables -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s
; CHECK: double [[A:MemRef[0-9_a-z]*]][*][*]; [Rows: %a + 8r + 0]
; CHECK-NOT: MemRef_a[
; CHECK: -> [[A]][i0, 1 + i1]
; CHECK: -> [[A]][0, i1]
; CHECK: -> [[A]][1 + i0, i1]

; void kernel(long n, double **a) {
;   for (long i = 1; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] = a[i - 1][j + 1] + a[0][j];
; }
define void @kernel(i64 %n, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 1, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.i.row = getelementptr ptr, ptr %a, i64 %i
  %a.i.ptr = getelementptr i8, ptr %a.i.row, i64 -8
  %a.i = load ptr, ptr %a.i.ptr
  %a.i.j.row = getelementptr inbounds nuw double, ptr %a.i, i64 %j
  %a.i.j.ptr = getelementptr inbounds nuw i8, ptr %a.i.j.row, i64 8
  %a.i.j = load double, ptr %a.i.j.ptr
  %a.val = load ptr, ptr %a
  %a.j.ptr = getelementptr inbounds nuw double, ptr %a.val, i64 %j
  %a.j = load double, ptr %a.j.ptr
  %add = fadd double %a.i.j, %a.j
  %a.i.ptr2 = getelementptr inbounds nuw ptr, ptr %a, i64 %i
  %a.i2 = load ptr, ptr %a.i.ptr2
  %a.i2.j.ptr = getelementptr inbounds nuw double, ptr %a.i2, i64 %j
  store double %add, ptr %a.i2.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
