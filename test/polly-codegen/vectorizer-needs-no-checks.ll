; LLVM vectorizes the new inner loop without overlap or wrapping checks of its own.
; RUN: %polly %s \
; RUN:   -passes='polly-codegen,early-cse,instcombine<no-verify-fixpoint>,simplifycfg,loop-mssa(licm),loop-vectorize' \
; RUN:   -force-vector-width=4 -S | FileCheck %s
; CHECK: polly.start:
; CHECK-NOT: vector.{{memcheck|scevcheck}}
; CHECK: fadd <4 x float>

; void kernel(int n, int m, float to[][m], float from[][m]) {
;   for (int i = 0; i < n; i++)
;     for (int j = 0; j < m; j++)
;       to[i][j] += from[i][j];
; }
define void @kernel(i32 %n, i32 %m, ptr %to, ptr %from) {
entry:
  %m.wide = zext i32 %m to i64
  %m.wide2 = zext i32 %m to i64
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.wide = zext nneg i32 %i to i64
  %i.times.m = mul nuw nsw i64 %i.wide, %m.wide2
  %from.i.row = getelementptr inbounds nuw float, ptr %from, i64 %i.times.m
  %j.wide = zext nneg i32 %j to i64
  %from.i.j.ptr = getelementptr inbounds nuw float, ptr %from.i.row, i64 %j.wide
  %from.i.j = load float, ptr %from.i.j.ptr
  %i.wide2 = zext nneg i32 %i to i64
  %i.times.m2 = mul nuw nsw i64 %i.wide2, %m.wide
  %to.i.row = getelementptr inbounds nuw float, ptr %to, i64 %i.times.m2
  %j.wide2 = zext nneg i32 %j to i64
  %to.i.j.ptr = getelementptr inbounds nuw float, ptr %to.i.row, i64 %j.wide2
  %to.i.j = load float, ptr %to.i.j.ptr
  %add = fadd float %to.i.j, %from.i.j
  store float %add, ptr %to.i.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}
