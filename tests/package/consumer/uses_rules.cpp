#include <masklab/judge.h>

#include <cstdio>

int main() {
  masklab::Body pusher{"pusher"};
  pusher.setCollisionBitmask(0);
  const masklab::Body crate{"crate"};
  const masklab::Verdict verdict = judge(masklab::Engine::SpriteKit, pusher, crate).verdict;
  std::printf("pusher %d, crate %d\n", verdict.aAffected, verdict.bAffected);
}
