; Only the loop without dependences says so, and nothing forces the vectorizer.
; RUN: %polly %s -passes=polly-codegen -polly-ast-detect-parallel -S \
; RUN:   | FileCheck %s --implicit-check-not=llvm.loop.vectorize --implicit-check-not=parallel_accesses
; CHECK: polly.start:
; CHECK: store float {{.*}} !llvm.access.group ![[GROUP:[0-9]+]]
; CHECK: !{!"llvm.loop.parallel_accesses", ![[GROUP]]}

@A = global [100 x [100 x float]] zeroinitializer

; void kernel(int n) {
;   for (int i = 1; i < n; i++)
;     for (int j = 0; j < 100; j++)
;       A[i][j] += A[i - 1][j];
; }
define void @kernel(i32 %n) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 1, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp samesign ult i32 %j, 100
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.wide = zext nneg i32 %i to i64
  %A.i.row = getelementptr [100 x float], ptr @A, i64 %i.wide
  %A.i.row2 = getelementptr i8, ptr %A.i.row, i64 -400
  %j.wide = zext nneg i32 %j to i64
  %A.i.j.ptr = getelementptr inbounds nuw float, ptr %A.i.row2, i64 %j.wide
  %A.i.j = load float, ptr %A.i.j.ptr
  %i.wide2 = zext nneg i32 %i to i64
  %A.i.row3 = getelementptr inbounds nuw [100 x float], ptr @A, i64 %i.wide2
  %j.wide2 = zext nneg i32 %j to i64
  %A.i.j.ptr2 = getelementptr inbounds nuw float, ptr %A.i.row3, i64 %j.wide2
  %A.i.j2 = load float, ptr %A.i.j.ptr2
  %add = fadd float %A.i.j2, %A.i.j
  store float %add, ptr %A.i.j.ptr2
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}
