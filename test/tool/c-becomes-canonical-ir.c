// The IR that the tests written in C start from.
// RUN: %ir | hedra-opt -S | FileCheck %s

void fill(long n, double *a) {
  for (int i = 0; i < n; i++)
    a[i] = 1;
}

// RECORDED: /^entry/,/^}/
// CHECK:      entry:
// CHECK-NEXT:   br label %for.cond
// CHECK:      for.cond:                                         ; preds = %for.body, %entry
// CHECK-NEXT:   %i.0 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
// CHECK-NEXT:   %conv = zext nneg i32 %i.0 to i64
// CHECK-NEXT:   %cmp = icmp sgt i64 %n, %conv
// CHECK-NEXT:   br i1 %cmp, label %for.body, label %for.end
// CHECK:      for.body:                                         ; preds = %for.cond
// CHECK-NEXT:   %idxprom = zext nneg i32 %i.0 to i64
// CHECK-NEXT:   %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %idxprom
// CHECK-NEXT:   store double 1.000000e+00, ptr %arrayidx, align 8, !tbaa !9
// CHECK-NEXT:   %inc = add nuw nsw i32 %i.0, 1
// CHECK-NEXT:   br label %for.cond, !llvm.loop !11
// CHECK:      for.end:                                          ; preds = %for.cond
// CHECK-NEXT:   ret void
// CHECK-NEXT: }
