; Each array has a scope, declared where the checks have passed.
; RUN: %polly %s -passes=polly-codegen -S | FileCheck %s
; CHECK: polly.start:
; CHECK-COUNT-2: call void @llvm.experimental.noalias.scope.decl
; CHECK: load float, {{.*}} !alias.scope ![[FROM:[0-9]+]], !noalias ![[TO:[0-9]+]]
; CHECK: store float {{.*}} !alias.scope ![[TO]], !noalias ![[FROM]]

; void kernel(int n, float *to, float *from) {
;   for (int i = 0; i < n; i++)
;     to[i] = from[i];
; }
define void @kernel(i32 %n, ptr %to, ptr %from) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %from.i.ptr = getelementptr inbounds nuw float, ptr %from, i64 %i.wide
  %from.i = load float, ptr %from.i.ptr
  %i.wide2 = zext nneg i32 %i to i64
  %to.i.ptr = getelementptr inbounds nuw float, ptr %to, i64 %i.wide2
  store float %from.i, ptr %to.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}
