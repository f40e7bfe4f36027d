; The helper for infinite complex products touches no memory.
; RUN: %polly %s -polly-allow-error-blocks=false -hedra-strict-detection \
; RUN:   -passes='hedra-hoist-invariants,print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.cond => for.end
; CHECK-NOT: Valid

; void f(long n, _Complex double *a) {
;   for (long i = 0; i < n; i++)
;     a[i] *= a[i + 1];
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %complex_mul_cont ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.row = getelementptr inbounds nuw { double, double }, ptr %a, i64 %i
  %a.i.ptr = getelementptr inbounds nuw i8, ptr %a.i.row, i64 16
  %arrayidx.real = load double, ptr %a.i.ptr
  %arrayidx.imagp.ptr = getelementptr inbounds nuw i8, ptr %a.i.row, i64 24
  %arrayidx.imag = load double, ptr %arrayidx.imagp.ptr
  %a.i.ptr2 = getelementptr inbounds nuw { double, double }, ptr %a, i64 %i
  %arrayidx1.real = load double, ptr %a.i.ptr2
  %arrayidx1.imagp.ptr = getelementptr inbounds nuw i8, ptr %a.i.ptr2, i64 8
  %arrayidx1.imag = load double, ptr %arrayidx1.imagp.ptr
  %mul_ac = fmul double %arrayidx1.real, %arrayidx.real
  %mul_bd = fmul double %arrayidx1.imag, %arrayidx.imag
  %mul_ad = fmul double %arrayidx1.real, %arrayidx.imag
  %mul_bc = fmul double %arrayidx1.imag, %arrayidx.real
  %mul_r = fsub double %mul_ac, %mul_bd
  %mul_i = fadd double %mul_ad, %mul_bc
  %isnan_cmp = fcmp uno double %mul_r, 0.000000e+00
  br i1 %isnan_cmp, label %complex_mul_imag_nan, label %complex_mul_cont
complex_mul_imag_nan:
  %isnan_cmp2 = fcmp uno double %mul_i, 0.000000e+00
  br i1 %isnan_cmp2, label %complex_mul_libcall, label %complex_mul_cont
complex_mul_libcall:
  %__muldc3 = call { double, double } @__muldc3(double %arrayidx1.real, double %arrayidx1.imag, double %arrayidx.real, double %arrayidx.imag)
  %extractvalue = extractvalue { double, double } %__muldc3, 0
  %extractvalue2 = extractvalue { double, double } %__muldc3, 1
  br label %complex_mul_cont
complex_mul_cont:
  %real_mul_phi = phi double [ %mul_r, %for.body ], [ %mul_r, %complex_mul_imag_nan ], [ %extractvalue, %complex_mul_libcall ]
  %imag_mul_phi = phi double [ %mul_i, %for.body ], [ %mul_i, %complex_mul_imag_nan ], [ %extractvalue2, %complex_mul_libcall ]
  %arrayidx1.imagp.ptr2 = getelementptr inbounds nuw i8, ptr %a.i.ptr2, i64 8
  store double %real_mul_phi, ptr %a.i.ptr2
  store double %imag_mul_phi, ptr %arrayidx1.imagp.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

declare { double, double } @__muldc3(double, double, double, double)
