# Model-written descriptions of the classes of Olympic Sports, from the class names alone.
basketball_layup:
  name: doing a basketball layup
  intent:
    - A player scoring with a layup.
    - A basketball layup drill.
    - A coaching video of a basketball layup.
  motion:
    - A player running to the basket and jumping off one foot.
    - A player reaching up to lay the ball off the backboard.
    - A player jumping off one foot with the ball raised toward the backboard.
  objects:
    - A layup with a basketball, a hoop and a backboard.
    - A basketball held up in one hand near the rim.
    - A basketball laid softly off the glass into the hoop.
  scene:
    - A basketball layup on an indoor court.
    - A layup on an outdoor basketball court.
    - A wide view of a player driving to the basket in a gym.
bowling:
  name: bowling
  intent:
    - A person bowling to knock down ten pins.
    - A bowler going for a strike.
    - A video of a bowler rolling a strike in ten-pin bowling.
  motion:
    - A bowler swinging the ball back and rolling it down the lane.
    - A person sliding to the foul line and releasing a bowling ball.
    - A bowler seen from behind, sliding to the foul line.
  objects:
    - A bowling ball, a polished lane and bowling pins.
    - Ten-pin bowling with gutters on each side of the lane.
    - A bowling ball rolling toward ten white pins.
  scene:
    - A person bowling in a bowling alley.
    - A bowler seen from behind, facing the bowling lanes.
    - A wide view down the wooden lanes of a bowling centre.
clean_and_jerk:
  name: doing a clean and jerk
  intent:
    - A weightlifter attempting a clean and jerk.
    - An Olympic weightlifting clean and jerk.
    - A video of an Olympic weightlifter's clean and jerk.
  motion:
    - A lifter pulling a barbell to the shoulders and jerking it overhead.
    - A weightlifter squatting under the bar in a clean and jerk.
    - A weightlifter with a barbell racked on the front of the shoulders.
  objects:
    - A clean and jerk with a barbell and large bumper plates.
    - A weightlifter in a singlet holding a loaded barbell.
    - A barbell with bumper plates, gripped at shoulder width.
  scene:
    - A clean and jerk on the platform at a weightlifting competition.
    - A clean and jerk in a weightlifting gym.
    - A weightlifter in a split jerk on the competition platform.
discus_throw:
  name: throwing a discus
  intent:
    - An athlete competing in the discus throw.
    - A discus thrower trying to throw the farthest.
    - A video of an athlete's discus throw at a track meet.
  motion:
    - An athlete spinning with one arm stretched out to sling a discus.
    - A discus thrower twisting back before the throw.
    - A discus thrower twisting with one arm stretched out behind.
  objects:
    - The discus throw with a flat round disc in one hand.
    - A discus thrower in a circle inside a netted cage.
    - A flat round discus in an athlete's hand.
  scene:
    - The discus throw in an athletics stadium.
    - Discus practice on a track and field ground.
    - A discus thrower in the circle, with netting behind.
diving_platform_10m:
  name: diving from a 10 metre platform
  intent:
    - A diver performing a platform dive for the judges.
    - A 10 metre platform diving competition.
    - A television broadcast of 10 metre platform diving.
  motion:
    - A diver leaping from a high platform and somersaulting down.
    - A diver in an armstand at the edge of the platform.
    - A diver somersaulting beside a tall diving tower.
  objects:
    - Diving from a rigid concrete platform.
    - A diver in a swimsuit on top of a diving tower.
    - A rigid concrete diving platform high above the water.
  scene:
    - Platform diving high above a pool.
    - A diving tower in an aquatics centre.
    - A wide view of a diving tower over a pool.
diving_springboard_3m:
  name: diving from a 3 metre springboard
  intent:
    - A diver performing a springboard dive for the judges.
    - A 3 metre springboard diving competition.
    - A television broadcast of 3 metre springboard diving.
  motion:
    - A diver bouncing on a springboard and somersaulting.
    - A diver stepping along the board and springing up.
    - A diver bouncing on the tip of a bending springboard.
  objects:
    - Diving from a long flexible springboard.
    - A diver in a swimsuit at the tip of a springboard.
    - A long flexible diving board low over the water.
  scene:
    - Springboard diving low above a pool.
    - Springboards in an aquatics centre.
    - A wide view of a springboard at the edge of a pool.
gymnastic_vault:
  name: doing a gymnastics vault
  intent:
    - A gymnast performing a vault for the judges.
    - A gymnastics vault competition.
    - A television broadcast of a gymnast's vault.
  motion:
    - A gymnast sprinting, springing off the table and flipping.
    - A gymnast twisting in the air above the vault.
    - A gymnast upside down, pushing off the vaulting table.
  objects:
    - A gymnastics vault with a runway, a springboard and a vaulting table.
    - A gymnast in a leotard landing on a mat.
    - A vaulting table with a springboard in front of it.
  scene:
    - The vault at a gymnastics competition.
    - A gymnast vaulting in an indoor arena.
    - A gymnast sprinting down the vault runway in an arena.
hammer_throw:
  name: doing the hammer throw
  intent:
    - An athlete competing in the hammer throw.
    - A hammer thrower trying to throw the farthest.
    - A video of an athlete's hammer throw at a track meet.
  motion:
    - An athlete spinning and swinging the hammer with both arms straight.
    - A hammer thrower whirling a ball on a wire.
    - A hammer thrower spinning with both arms stretched out on the handle.
  objects:
    - The hammer throw with a metal ball on a long wire.
    - A hammer thrower in a circle inside a netted cage.
    - A metal ball on a long wire, swung around by an athlete.
  scene:
    - The hammer throw in an athletics stadium.
    - Hammer throw practice in a throwing cage on a field.
    - A hammer thrower in a circle inside a tall netted cage.
high_jump:
  name: doing the high jump
  intent:
    - An athlete trying to clear the bar in the high jump.
    - A high jump competition.
    - A video of an athlete clearing the bar in the high jump.
  motion:
    - A high jumper arching backward over the bar.
    - An athlete running in a curve and taking off for the high jump.
    - A high jumper arching backwards over a low crossbar.
  objects:
    - The high jump with a low crossbar between two uprights and a thick mat.
    - A high jumper landing on a foam mat.
    - A high jump bar between two short uprights, with a thick landing mat.
  scene:
    - The high jump in an athletics stadium.
    - A high jump at a track and field meet.
    - A high jumper on the curved run-up in an athletics stadium.
javelin_throw:
  name: throwing a javelin
  intent:
    - An athlete competing in the javelin throw.
    - A javelin thrower trying to throw the farthest.
    - A video of an athlete's javelin throw at a track meet.
  motion:
    - An athlete running up with a javelin held above the shoulder.
    - A thrower drawing the arm back and hurling a javelin.
    - A javelin thrower running with the spear drawn back over the shoulder.
  objects:
    - The javelin throw with a long thin spear.
    - An athlete carrying a javelin on a runway.
    - A long thin javelin in an athlete's hand.
  scene:
    - The javelin throw in an athletics stadium.
    - A javelin throw on a track and field ground.
    - A javelin runway in an athletics stadium.
long_jump:
  name: doing the long jump
  intent:
    - An athlete trying to leap the farthest in the long jump.
    - A long jump competition.
    - A television broadcast of an athlete's long jump.
  motion:
    - A long jumper sprinting down the runway and leaping forward.
    - An athlete flying feet first into the sand.
    - A long jumper flying feet first over the sand.
  objects:
    - The long jump with a runway, a take-off board and a sand pit.
    - A long jumper landing in sand.
    - A long jump take-off board right at the edge of a sand pit.
  scene:
    - The long jump in an athletics stadium.
    - A long jump at a track and field meet.
    - An athlete sprinting down the long jump runway in a stadium.
pole_vault:
  name: pole vaulting
  intent:
    - An athlete trying to clear the bar in the pole vault.
    - A pole vault competition.
    - A video of an athlete's pole vault at a track meet.
  motion:
    - A pole vaulter sprinting with a long pole and swinging upside down.
    - An athlete rising on a bending pole over a very high bar.
    - A pole vaulter upside down on a bending pole.
  objects:
    - The pole vault with a long flexible pole and tall uprights.
    - A pole vaulter above a large landing mat.
    - A very long vaulting pole and a crossbar high on tall uprights.
  scene:
    - The pole vault in an athletics stadium.
    - A pole vault at a track and field meet.
    - A pole vaulter running down the runway, carrying the pole.
shot_put:
  name: doing the shot put
  intent:
    - An athlete competing in the shot put.
    - A shot putter trying to throw the farthest.
    - A video of an athlete's shot put at a track meet.
  motion:
    - An athlete holding the shot against the neck and thrusting it forward.
    - A shot putter crouching and gliding across the circle.
    - A shot putter crouching with a metal ball tucked against the neck.
  objects:
    - The shot put with a heavy metal ball.
    - A shot putter in a concrete circle with a toe board.
    - A heavy iron shot and a concrete circle with a toe board.
  scene:
    - The shot put in an athletics stadium.
    - A shot put at an indoor or outdoor track meet.
    - A shot putter in the ring, outdoors or in an indoor arena.
snatch:
  name: doing a weightlifting snatch
  intent:
    - A weightlifter attempting a snatch.
    - An Olympic weightlifting snatch.
    - A video of an Olympic weightlifter's snatch.
  motion:
    - A lifter pulling a barbell from the floor to overhead in one move.
    - A weightlifter in a deep squat with the bar overhead in a wide grip.
    - A weightlifter in a deep squat with the barbell locked overhead.
  objects:
    - A snatch with a barbell and large bumper plates.
    - A weightlifter in a singlet with arms spread wide on the bar.
    - A barbell with bumper plates, held with a very wide grip.
  scene:
    - A snatch on the platform at a weightlifting competition.
    - A snatch in a weightlifting gym.
    - A weightlifter snatching on the competition platform.
tennis_serve:
  name: serving in tennis
  intent:
    - A tennis player serving to start the point.
    - A tennis serve lesson.
    - A slow-motion video of a tennis serve.
  motion:
    - A player tossing the ball up and hitting it overhead.
    - A server arching back with the racket behind the head.
    - A tennis player tossing the ball and reaching up with the racket.
  objects:
    - A tennis serve with a racket and a yellow ball.
    - A tennis player at the baseline.
    - A tennis racket high overhead, meeting a yellow ball.
  scene:
    - A tennis serve on a tennis court.
    - A player serving in a tennis stadium.
    - A wide view of a server behind the baseline of a tennis court.
triple_jump:
  name: doing the triple jump
  intent:
    - An athlete trying to leap the farthest in the triple jump.
    - A triple jump competition.
    - A television broadcast of an athlete's triple jump.
  motion:
    - A triple jumper hopping, stepping and jumping down the runway.
    - An athlete bounding in long strides toward the sand.
    - A triple jumper bounding along the runway with one knee high.
  objects:
    - The triple jump with a runway, a board and a sand pit.
    - A triple jumper landing in sand.
    - A triple jump take-off board set far back from the sand pit.
  scene:
    - The triple jump in an athletics stadium.
    - A triple jump at a track and field meet.
    - An athlete's hop, step and jump in a stadium.
