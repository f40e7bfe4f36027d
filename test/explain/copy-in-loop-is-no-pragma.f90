! flang marks the loops in which it copies an argument. The remark does not blame a directive.
! RUN: flang -O3 -fpass-plugin=%plugin -Rpass-missed=hedra -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not='a pragma'
! CHECK: the copying loop {{.*}}is marked not to be vectorized

subroutine pass_section(n, step, c)
  real(8), target :: c(n, n)
  real(8), pointer :: view(:, :)
  integer :: step
  interface
    subroutine show(x, n)
      real(8), intent(in) :: x(n, n)
    end subroutine
  end interface
  view => c(1:n:step, :)
  call show(view, n)
end subroutine
