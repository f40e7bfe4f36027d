; Starting threads falsifies what was inferred of the function, of the calls to it and of its callers.
; RUN: %polly -passes=polly-codegen -polly-parallel -polly-parallel-force -S %s | FileCheck %s
; CHECK: define void @kernel(ptr %a) #[[KERNEL:[0-9]+]]
; CHECK: define void @caller(ptr %a) #[[REPAIRED:[0-9]+]]
; CHECK-NEXT: call void @kernel(ptr %a) #[[REPAIRED]]
; CHECK: define void @far_caller(ptr %a) #[[REPAIRED]]
; CHECK: define void @bystander(ptr captures(none) %a) #[[INFERRED:[0-9]+]]
; CHECK-DAG: attributes #[[KERNEL]] = { nounwind "polly-optimized" }
; CHECK-DAG: attributes #[[REPAIRED]] = { nounwind }
; CHECK-DAG: attributes #[[INFERRED]] = { nofree nosync nounwind memory(argmem: write) }
define void @kernel(ptr captures(none) %a) #0 {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %cell = getelementptr inbounds i64, ptr %a, i64 %i
  store i64 %i, ptr %cell
  %next = add nsw i64 %i, 1
  %again = icmp slt i64 %next, 1000
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @caller(ptr captures(none) %a) #0 {
  call void @kernel(ptr captures(none) %a) #0
  ret void
}

define void @far_caller(ptr captures(none) %a) #0 {
  call void @caller(ptr %a)
  ret void
}

define void @bystander(ptr captures(none) %a) #0 {
  ret void
}

attributes #0 = { nofree nosync nounwind memory(argmem: write) }
