; A permutable band is tiled by 32. This is the whole printout.
; RUN: %polly %s -passes='print<polly-opt-isl>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] += b[j][i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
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
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED
; CHECK:      Printing analysis 'Polly - Optimize schedule of SCoP' for region: 'for.i => i.end' in function 'f':
; CHECK-NEXT: Calculated schedule:
; CHECK-NEXT: domain: "[n] -> { Stmt_j_body[i0, i1] : 0 <= i0 < n and 0 <= i1 < n }"
; CHECK-NEXT: child:
; CHECK-NEXT:   mark: "1st level tiling - Tiles"
; CHECK-NEXT:   child:
; CHECK-NEXT:     schedule: "[n] -> [{ Stmt_j_body[i0, i1] -> [(floor((i0)/32))] }, { Stmt_j_body[i0, i1] -> [(floor((i1)/32))] }]"
; CHECK-NEXT:     permutable: 1
; CHECK-NEXT:     coincident: [ 1, 1 ]
; CHECK-NEXT:     child:
; CHECK-NEXT:       mark: "1st level tiling - Points"
; CHECK-NEXT:       child:
; CHECK-NEXT:         schedule: "[n] -> [{ Stmt_j_body[i0, i1] -> [((i0) mod 32)] }, { Stmt_j_body[i0, i1] -> [((i1) mod 32)] }]"
; CHECK-NEXT:         permutable: 1
; CHECK-NEXT:         coincident: [ 1, 1 ]
