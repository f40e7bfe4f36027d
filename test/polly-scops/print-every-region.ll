; -polly-print-scops lists every region on standard output, inner ones first.
; RUN: %polly %s -passes='polly-custom<scops>' -polly-print-scops -disable-output | FileCheck %s

; void f(long n, float *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++) a[j] += 1;
; }
define void @f(i64 %n, ptr %a) {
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
  %a.j.ptr = getelementptr inbounds nuw float, ptr %a, i64 %j
  %a.j = load float, ptr %a.j.ptr
  %add = fadd float %a.j, 1.000000e+00
  store float %add, ptr %a.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /Printing|Invalid Scop|Region:/
; CHECK:      Printing analysis 'Polly - Create polyhedral description of Scops' for region: 'for.j => i.latch' in function 'f':
; CHECK-NEXT: Invalid Scop!
; CHECK-NEXT: Printing analysis 'Polly - Create polyhedral description of Scops' for region: 'for.i => i.end' in function 'f':
; CHECK:          Region: %for.i---%i.end
; CHECK:      Printing analysis 'Polly - Create polyhedral description of Scops' for region: 'entry => <Function Return>' in function 'f':
; CHECK-NEXT: Invalid Scop!
