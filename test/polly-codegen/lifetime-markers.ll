; The new code has no markers, so a variable whose life starts in the region loses all of its own. Others keep theirs.
; RUN: %polly -passes=polly-codegen -S %s | FileCheck %s --implicit-check-not='(ptr %inner)'
; CHECK: call void @llvm.lifetime.start.p0(ptr %outer)
; CHECK: call void @llvm.lifetime.end.p0(ptr %outer)
; CHECK: polly.start:
define void @kernel() {
entry:
  %inner = alloca [8 x i64]
  %outer = alloca [8 x i64]
  call void @llvm.lifetime.start.p0(ptr %outer)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.lifetime.start.p0(ptr %inner)
  %cell = getelementptr inbounds i64, ptr %inner, i64 %i
  store i64 %i, ptr %cell
  %next = add nsw i64 %i, 1
  %again = icmp slt i64 %next, 8
  br i1 %again, label %loop, label %exit
exit:
  fence seq_cst
  call void @llvm.lifetime.end.p0(ptr %inner)
  call void @llvm.lifetime.end.p0(ptr %outer)
  ret void
}
