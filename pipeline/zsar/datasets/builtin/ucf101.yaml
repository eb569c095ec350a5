# Model-written descriptions of the classes of UCF101, from the class names alone.
ApplyEyeMakeup:
  name: applying eye makeup
  intent:
    - A woman applying eye makeup to make her eyes stand out.
    - An eye makeup tutorial on how to put on eyeshadow.
    - A beauty vlogger's eyeshadow tutorial.
  motion:
    - A woman applying eye makeup, sweeping a small brush over her closed eyelid.
    - A person holding a pencil up to one eye to draw eyeliner.
    - A girl with one eye shut, holding a makeup brush to her eyelid.
  objects:
    - Applying eye makeup with an eyeshadow brush and a palette.
    - Applying mascara and eyeliner to the eyes.
    - Eyeliner and mascara being put on an eye.
  scene:
    - A close-up of a woman's face as she applies eye makeup in her bedroom.
    - A girl in front of a webcam doing her eye makeup.
    - A girl facing a webcam while she does her eye makeup.
ApplyLipstick:
  name: applying lipstick
  intent:
    - A woman applying lipstick to colour her lips.
    - A makeup tutorial on how to put on lipstick.
    - A beauty vlogger's lipstick tutorial.
  motion:
    - A woman applying lipstick, gliding it along her parted lips.
    - A person holding a lipstick up to her mouth.
    - A girl with her mouth slightly open, holding lipstick to her lips.
  objects:
    - Applying lipstick from a tube of red lipstick.
    - Applying lip gloss and lip liner to the lips.
    - Lip liner and lip gloss being put on the lips.
  scene:
    - A close-up of a woman's face as she applies lipstick in her bedroom.
    - A girl in front of a webcam putting on lipstick.
    - A girl facing a webcam while she puts on lipstick.
Archery:
  name: doing archery
  intent:
    - An archer aiming an arrow to hit a target.
    - A person practising archery.
    - A video of an archer practising target shooting.
  motion:
    - An archer standing side-on and drawing the bowstring back to the cheek.
    - A person holding a bow at arm's length and shooting an arrow.
    - An archer at full draw, with the bow arm straight out.
  objects:
    - Archery with a bow, arrows and a quiver.
    - An archer with a compound bow or a recurve bow.
    - A tall recurve or compound bow with an arrow on the string.
  scene:
    - Archery at an outdoor range on a grass field.
    - A person shooting a bow in a backyard or an indoor archery range.
    - A person shooting a bow in a back yard or an indoor archery hall.
BabyCrawling:
  name: crawling as a baby
  intent:
    - A baby crawling to reach a toy.
    - A baby learning to crawl.
    - A video of a baby learning to crawl.
  motion:
    - A baby crawling forward on hands and knees.
    - An infant on all fours lifting its head as it crawls.
    - A crawling baby on all fours, looking up at the camera.
  objects:
    - A baby crawling in a onesie among toys.
    - A crawling baby in a nappy on a rug.
    - A baby in a diaper crawling on a carpet.
  scene:
    - A home video of a baby crawling across the living room floor.
    - A baby crawling on a carpet or a wooden floor.
    - A baby crawling on a wooden floor, seen from low down.
BalanceBeam:
  name: performing on the balance beam
  intent:
    - A gymnast performing a balance beam routine for the judges.
    - A gymnast keeping her balance on the beam.
    - A television broadcast of a gymnast's balance beam routine.
  motion:
    - A gymnast walking, leaping and flipping along a balance beam.
    - A girl standing on a narrow balance beam with her arms stretched out.
    - A gymnast standing on top of the balance beam with her arms out.
  objects:
    - A long narrow balance beam above mats, with a gymnast in a leotard on it.
    - A female gymnast on a wooden balance beam.
    - A tan balance beam on two metal legs, under a gymnast's feet.
  scene:
    - A balance beam routine at a women's gymnastics competition.
    - A gymnast on the balance beam in an indoor arena.
    - A wide view of a gymnastics arena with a woman on the beam.
BandMarching:
  name: marching in a marching band
  intent:
    - A marching band playing music for spectators.
    - A school marching band performing in a parade.
    - A video of a school marching band on parade.
  motion:
    - A band marching in rows while playing their instruments.
    - Musicians walking in step in a marching band.
    - Marching band musicians stepping in time and blowing horns.
  objects:
    - A marching band with drums, trumpets, trombones and tubas.
    - A marching band in colourful uniforms with bagpipes or brass instruments.
    - A marching band in plumed hats carrying sousaphones, bagpipes and bass drums.
  scene:
    - A band marching down a street lined with people.
    - A marching band on a football field.
    - A wide view of a marching band on a road or a football field.
BaseballPitch:
  name: pitching a baseball
  intent:
    - A baseball pitcher throwing to strike out the batter.
    - A pitcher delivering a baseball pitch.
    - A television broadcast of a baseball pitch.
  motion:
    - A baseball pitcher lifting his knee and winding up to throw.
    - A player striding off the mound and pitching the ball overarm.
    - A baseball pitcher striding forward with his throwing arm cocked.
  objects:
    - A baseball pitch with a glove, a cap and a baseball.
    - A baseball pitcher facing a batter, a catcher and an umpire.
    - A baseball pitcher with the batter, catcher and umpire beyond him.
  scene:
    - A pitcher on the mound of a baseball field.
    - A television view of a baseball pitch from behind the pitcher.
    - A baseball diamond seen from centre field during a pitch.
Basketball:
  name: shooting a basketball
  intent:
    - A person shooting a basketball to score a basket.
    - A player practising basketball shots and free throws.
    - A video of someone practising free throws and jump shots.
  motion:
    - A person raising a basketball overhead and shooting it toward the hoop.
    - A player taking a jump shot with a basketball.
    - A person standing on the court with arms extended after a basketball shot.
  objects:
    - Shooting a basketball at a hoop with a backboard and a net.
    - A lone player with a basketball and a basket.
    - An orange basketball in the air on its way to the basket.
  scene:
    - A person shooting hoops on an outdoor basketball court or a driveway.
    - Basketball shooting practice in an empty school gym.
    - A wide view of a person shooting baskets alone in an empty gym.
BasketballDunk:
  name: dunking a basketball
  intent:
    - A basketball player scoring with a slam dunk.
    - A highlight of a basketball dunk in a game.
    - A television highlight of a slam dunk.
  motion:
    - A player leaping to the rim and dunking the basketball.
    - A basketball player driving past defenders for a dunk.
    - A basketball player in mid-air with one hand above the rim.
  objects:
    - A basketball dunk through the hoop, with players in team jerseys.
    - A slam dunk with the hand on the basketball rim.
    - Basketball players under the basket as one slams the ball in.
  scene:
    - A basketball dunk in a professional game in a packed arena.
    - A television broadcast of a basketball game with a dunk.
    - A wide broadcast view of a basketball game with a scoreboard and a crowd.
BenchPress:
  name: doing a bench press
  intent:
    - A person doing a bench press to build chest strength.
    - A powerlifter attempting a heavy bench press.
    - A video of a powerlifter's bench press attempt.
  motion:
    - A man lying on his back and pressing a barbell up from his chest.
    - A person lowering the bar to the chest in a bench press.
    - A lifter flat on a bench with a loaded bar held over his chest.
  objects:
    - A bench press with a flat bench, a barbell and weight plates.
    - A bench press rack with a spotter behind it.
    - A bench press rack with a spotter standing behind the barbell.
  scene:
    - A man bench pressing in a weights gym.
    - A bench press in a home gym.
    - A bench press at a powerlifting meet or in a garage gym.
Biking:
  name: riding a bicycle
  intent:
    - A person biking to get somewhere.
    - A cyclist out on a bike ride.
    - A video of a cyclist out for a bike ride.
  motion:
    - A person sitting on a bicycle and pedalling.
    - A cyclist leaning on the handlebars while biking.
    - A cyclist leaning over the handlebars with feet on the pedals.
  objects:
    - Biking on a bicycle with a helmet.
    - A rider on a road bike or a mountain bike.
    - A two-wheeled mountain bike or road bike with a rider.
  scene:
    - A person biking along a road or a street.
    - A cyclist riding a bike on a path outdoors.
    - A wide view of someone cycling on a path through a park.
Billiards:
  name: playing billiards
  intent:
    - A player trying to pot a ball in billiards.
    - A game of pool or billiards.
    - A television broadcast of a pool or snooker match.
  motion:
    - A player bending over the billiards table to strike the cue ball.
    - A person lining up a billiards shot with a cue.
    - A pool player lining up a shot with the cue.
  objects:
    - A billiards table with coloured balls and a cue stick.
    - A pool table with green or blue cloth.
    - Billiard balls scattered over green or blue cloth.
  scene:
    - A billiards match in a pool hall.
    - A televised billiards tournament seen from above the table.
    - An overhead view of a pool table during a game.
BlowDryHair:
  name: blow drying hair
  intent:
    - A woman blow drying her wet hair to style it.
    - A tutorial on how to blow dry hair.
    - A tutorial on how to blow dry hair.
  motion:
    - A person pointing a hair dryer at long hair while brushing it.
    - A woman holding a blow dryer up to her head.
    - A woman holding a blow dryer beside her head.
  objects:
    - Blow drying hair with a hair dryer and a round brush.
    - A handheld hair dryer blowing hair.
    - A hair dryer with a nozzle, blowing a lock of hair.
  scene:
    - A stylist blow drying a client's hair in a salon.
    - A woman blow drying her hair in a bathroom.
    - A woman drying her hair with a dryer at home.
BlowingCandles:
  name: blowing out candles
  intent:
    - A child blowing out birthday candles to make a wish.
    - A person celebrating a birthday by blowing out candles.
    - A home video of a child blowing out birthday candles.
  motion:
    - A person leaning over a cake and blowing out the candles.
    - A child puffing at the candle flames.
    - A child with puffed cheeks blowing at candle flames.
  objects:
    - Blowing out lit candles on a birthday cake.
    - A cake with burning candles on a table.
    - Glowing candles on a frosted cake on a table.
  scene:
    - A family birthday party where someone blows out candles.
    - Blowing out candles in a dim dining room.
    - People around a birthday cake in a dim room.
BodyWeightSquats:
  name: doing bodyweight squats
  intent:
    - A person doing bodyweight squats to strengthen the legs.
    - A trainer showing how to do an air squat.
    - A fitness demonstration of the air squat.
  motion:
    - A person squatting with both knees bent and arms held out in front.
    - A person with feet side by side lowering the hips into a squat.
    - A person in a deep squat, hips low and feet side by side.
  objects:
    - Bodyweight squats with no equipment, in workout clothes.
    - A person in shorts and trainers doing squats without weights.
    - A person squatting with empty hands and no weights.
  scene:
    - A person doing bodyweight squats in a gym.
    - A fitness video of squats in a room at home.
    - A side view of a trainer doing squats in a studio or outdoors.
Bowling:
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
BoxingPunchingBag:
  name: boxing with a punching bag
  intent:
    - A boxer training punching power on a heavy bag.
    - A boxing workout on a punching bag.
    - A video of a heavy bag boxing workout.
  motion:
    - A person throwing jabs and hooks at a hanging punching bag.
    - A boxer circling and hitting a heavy bag.
    - A boxer with gloves up, standing beside a heavy bag.
  objects:
    - A large cylindrical punching bag on chains, and boxing gloves.
    - Boxing with a long heavy punching bag.
    - A long heavy bag hanging down to a boxer's waist.
  scene:
    - A man hitting a punching bag in a boxing gym.
    - A person punching a heavy bag in a garage or a basement.
    - A person punching a heavy bag in a garage or a basement.
BoxingSpeedBag:
  name: boxing with a speed bag
  intent:
    - A boxer training rhythm and hand speed on a speed bag.
    - A boxing drill on a speed bag.
    - A video of a speed bag drill.
  motion:
    - A person hitting a speed bag with both fists raised to head height.
    - A boxer rolling the hands quickly against a speed ball.
    - A boxer with elbows out, drumming on a speed ball above his face.
  objects:
    - A small pear-shaped speed bag under a round wooden platform.
    - Boxing with hand wraps at a wall-mounted speed bag.
    - A speed bag on a swivel, mounted high on a wall.
  scene:
    - A man hitting a speed bag in a boxing gym.
    - A person punching a speed bag in a garage or a basement.
    - A person working a speed bag in a garage or a basement.
BreastStroke:
  name: swimming breaststroke
  intent:
    - A swimmer racing the breaststroke.
    - A person practising breaststroke technique.
    - A video of breaststroke swimming technique.
  motion:
    - A breaststroke swimmer lifting head and shoulders out of the water, hands together.
    - A swimmer sweeping both arms out with a frog kick.
    - A breaststroke swimmer gliding with both arms forward and a frog kick.
  objects:
    - A breaststroke swimmer in a cap and goggles between lane ropes.
    - Swimming breaststroke in a swimsuit.
    - A swimmer's head bobbing up face-on for breath in breaststroke.
  scene:
    - Breaststroke in the lanes of a swimming pool.
    - A breaststroke race in an indoor pool.
    - A wide view of a breaststroke race in a blue pool.
BrushingTeeth:
  name: brushing teeth
  intent:
    - A person brushing their teeth to clean them.
    - A child learning to brush their teeth.
    - A home video of a child brushing their teeth.
  motion:
    - A person moving a toothbrush back and forth in their mouth.
    - A person brushing teeth with foam on the lips.
    - A person with a toothbrush sticking out of their mouth.
  objects:
    - Brushing teeth with a toothbrush and toothpaste.
    - A toothbrush held in the mouth.
    - A toothbrush and white foam on the teeth.
  scene:
    - A person brushing teeth at a bathroom sink.
    - A close-up of a face brushing teeth at the mirror.
    - A close-up in a bathroom mirror of someone brushing their teeth.
CleanAndJerk:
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
    - A barbell with large coloured bumper plates lifted from the floor.
  scene:
    - A clean and jerk on the platform at a weightlifting competition.
    - A clean and jerk in a weightlifting gym.
    - A weightlifter on the platform at a weightlifting competition.
CliffDiving:
  name: cliff diving
  intent:
    - A person cliff diving for the thrill.
    - A diver in a cliff diving contest.
    - A video of a high diver jumping off a cliff.
  motion:
    - A person leaping off a high cliff and falling toward the water.
    - A cliff diver somersaulting past the rocks.
    - A cliff diver falling through the air beside a rock face.
  objects:
    - Cliff diving from a rocky ledge in swimming trunks.
    - A steep rock face above the water, with a cliff diver.
    - Steep rocks above the sea, with a diver leaping off.
  scene:
    - Cliff diving into the sea on a rocky coast.
    - A person jumping off a cliff into a lake.
    - A wide view of a cliff diving contest with boats below.
CricketBowling:
  name: bowling in cricket
  intent:
    - A cricket bowler trying to take a wicket.
    - A bowler delivering the ball in cricket.
    - A television broadcast of a cricket bowler's delivery.
  motion:
    - A cricket bowler running in and swinging a straight arm overhead.
    - A bowler in his delivery stride beside the umpire.
    - A cricket bowler running in with his arm straight overhead.
  objects:
    - Cricket bowling with a ball, stumps and an umpire.
    - A cricket bowler with the batsman at the far end of the pitch.
    - A cricket bowler passing the umpire and the stumps.
  scene:
    - A televised cricket match seen from behind the bowler.
    - Cricket bowling on a pitch in a stadium.
    - A cricket pitch in a stadium, seen from behind the bowler.
CricketShot:
  name: playing a cricket shot
  intent:
    - A batsman playing a cricket shot to score runs.
    - A batsman practising his cricket batting.
    - A video of a batsman practising cricket strokes.
  motion:
    - A batsman stepping forward and swinging a cricket bat.
    - A cricketer driving the ball with the bat.
    - A batsman stepping forward and swinging a cricket bat.
  objects:
    - A cricket shot with a flat bat, pads, gloves and a helmet.
    - A batsman with a cricket bat in front of the stumps.
    - A batsman in a helmet and leg pads with a flat wooden bat.
  scene:
    - A batsman playing a shot in the cricket nets.
    - A batsman at the crease on a cricket ground.
    - A batsman batting in the cricket nets.
CuttingInKitchen:
  name: cutting food in a kitchen
  intent:
    - A cook cutting vegetables to prepare a meal.
    - A cooking lesson on chopping with a knife.
    - A cooking video on how to chop vegetables.
  motion:
    - Hands slicing and chopping food with a knife.
    - A person holding an onion and cutting it into pieces.
    - Two hands slicing an onion with a knife.
  objects:
    - Cutting with a kitchen knife on a chopping board.
    - A chef's knife and chopped vegetables on a cutting board.
    - A chef's knife and vegetables on a cutting board.
  scene:
    - A close-up of hands cutting food on a kitchen counter.
    - A person cutting in a kitchen.
    - A close-up of a kitchen counter where food is being cut.
Diving:
  name: diving into a pool
  intent:
    - A diver performing a dive for the judges.
    - A springboard or platform diving competition.
    - A television broadcast of springboard and platform diving.
  motion:
    - A diver jumping off the board and somersaulting into the water.
    - A diver in mid-air in a tuck or a pike.
    - A diver somersaulting in a tuck above the pool.
  objects:
    - Diving from a springboard or a high concrete platform.
    - A diver in a swimsuit on a diving board.
    - A diver leaving a diving board or a concrete diving tower.
  scene:
    - Diving at an indoor aquatics centre.
    - A diving tower above a swimming pool.
    - A wide view of an indoor diving pool during a dive.
Drumming:
  name: playing the drums
  intent:
    - A drummer drumming to keep the beat.
    - A person playing a drum solo.
    - A video of a drummer playing a drum cover.
  motion:
    - A seated drummer striking drums and cymbals with sticks.
    - A person drumming with both arms.
    - A drummer seated behind a drum kit with sticks raised.
  objects:
    - Drumming on a drum kit with cymbals and drumsticks.
    - A drum set with a snare, toms and a bass drum.
    - A drum set with cymbals, a snare and tom-toms.
  scene:
    - A person drumming in a practice room or a studio.
    - A drummer behind a drum kit on stage.
    - A person drumming on a kit in a practice room or on stage.
Fencing:
  name: fencing
  intent:
    - Two fencers trying to score a touch.
    - A fencing bout.
    - A television broadcast of a fencing bout.
  motion:
    - A fencer lunging at an opponent with a sword.
    - Two fencers advancing and retreating.
    - Two fencers facing each other, one lunging with a thin blade.
  objects:
    - Fencing in white suits and mesh masks with foils.
    - Two fencers with sabres or epees.
    - Fencers in white suits and mesh masks holding foils.
  scene:
    - Fencing on a long piste in a sports hall.
    - A fencing match in a dark arena.
    - A wide view of a lit fencing piste in a dark hall.
FieldHockeyPenalty:
  name: taking a field hockey penalty
  intent:
    - A field hockey player taking a penalty to score.
    - A penalty stroke or penalty corner in field hockey.
    - A video of a penalty stroke in a field hockey match.
  motion:
    - A player bending low and flicking the ball at the goal with a hockey stick.
    - A field hockey goalkeeper diving to save a penalty.
    - A hockey player crouching low to flick the ball at the goal.
  objects:
    - A field hockey penalty with curved sticks, a small goal and a padded goalkeeper.
    - Field hockey players holding sticks.
    - Hockey sticks and a padded goalkeeper in a small goal.
  scene:
    - A field hockey penalty on artificial turf.
    - A field hockey match in front of the goal.
    - A wide view of an artificial turf hockey pitch during a penalty corner.
FloorGymnastics:
  name: doing floor gymnastics
  intent:
    - A gymnast performing a floor exercise for the judges.
    - A floor gymnastics routine.
    - A television broadcast of a gymnast's floor exercise.
  motion:
    - A gymnast tumbling across the floor with flips and handsprings.
    - A gymnast running, leaping and posing on the floor.
    - A gymnast tumbling across the floor in mid-flip.
  objects:
    - Floor gymnastics on a large square sprung mat.
    - A gymnast in a leotard on an open floor mat.
    - A large square sprung floor mat with one gymnast on it.
  scene:
    - A floor routine at a gymnastics competition.
    - Floor gymnastics in an indoor arena.
    - A wide view of a gymnastics arena during a floor routine.
FrisbeeCatch:
  name: catching a frisbee
  intent:
    - Players throwing and catching a frisbee.
    - A game of ultimate frisbee.
    - A highlight from an ultimate frisbee game.
  motion:
    - A player running and reaching out to catch a frisbee.
    - A person diving to catch a flying disc.
    - A player running and reaching out to catch a flying disc.
  objects:
    - Catching a white plastic frisbee.
    - Ultimate players in jerseys chasing a frisbee.
    - A white frisbee in the air above players on the grass.
  scene:
    - A frisbee catch on a wide grass field.
    - People playing frisbee in a park or on a beach.
    - A wide view of two teams playing ultimate on a grass field.
FrontCrawl:
  name: swimming front crawl
  intent:
    - A swimmer racing freestyle with the front crawl.
    - A person practising front crawl technique.
    - A video of freestyle swimming technique.
  motion:
    - A front crawl swimmer lying face down with one arm reaching out of the water.
    - A freestyle swimmer stroking with alternate arms and flutter kicking.
    - A freestyle swimmer face down, with one arm coming over the water.
  objects:
    - A front crawl swimmer in a cap and goggles between lane ropes.
    - Swimming freestyle in a swimsuit.
    - A swimmer doing the crawl, with splashes from a flutter kick.
  scene:
    - Front crawl in the lanes of a swimming pool.
    - A freestyle race in an indoor pool.
    - A side view of someone swimming freestyle along a pool lane.
GolfSwing:
  name: swinging a golf club
  intent:
    - A golfer swinging to drive the ball.
    - A golf swing lesson.
    - A slow-motion video of a golfer's swing.
  motion:
    - A golfer raising the club behind the shoulders and swinging through.
    - A person bent over the ball making a golf swing.
    - A golfer at the top of the backswing.
  objects:
    - A golf swing with a club, a ball and a tee.
    - A golfer in a cap and a polo shirt holding a driver.
    - A golf club and a ball on a tee.
  scene:
    - A golf swing on the fairway of a golf course.
    - A person hitting golf balls at a driving range.
    - A golfer on a green fairway or at a driving range.
Haircut:
  name: getting a haircut
  intent:
    - A hairdresser giving a haircut to shorten the hair.
    - A lesson on how to cut hair.
    - A hairdressing video on how to cut hair.
  motion:
    - A stylist holding a lock of hair between the fingers and snipping it.
    - A barber cutting the hair of a seated person.
    - A hairdresser holding a section of hair and snipping it.
  objects:
    - A haircut with scissors, a comb and clippers.
    - A client wearing a cape for a haircut.
    - Scissors, a comb and a cape during a haircut.
  scene:
    - A haircut in a hair salon or a barber shop.
    - A person having their hair cut at home.
    - A client in a salon chair having their hair cut.
HammerThrow:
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
Hammering:
  name: hammering a nail
  intent:
    - A person hammering to drive in a nail.
    - A carpenter building something with a hammer.
    - A do-it-yourself video of driving in a nail.
  motion:
    - A person raising a hammer and striking down again and again.
    - A hand hitting a nail with a hammer.
    - A person raising a hammer to strike a nail.
  objects:
    - Hammering with a hammer, nails and a piece of wood.
    - A hammer striking a board.
    - A claw hammer, nails and a wooden plank.
  scene:
    - A person hammering in a workshop.
    - Someone hammering on a floor, a wall or a building site.
    - A person hammering in a workshop or on a building site.
HandstandPushups:
  name: doing handstand push-ups
  intent:
    - A person doing handstand push-ups to strengthen the shoulders.
    - A handstand push-up workout.
    - A fitness demonstration of the handstand push-up.
  motion:
    - A person upside down bending the elbows to lower the head to the floor.
    - A person in a handstand with feet on the wall pushing up.
    - A person upside down with bent elbows and feet against a wall.
  objects:
    - Handstand push-ups against a wall.
    - Handstand push-ups on a mat or on parallettes.
    - Handstand push-ups with the head lowered to a mat.
  scene:
    - A man doing handstand push-ups in a gym.
    - Handstand push-ups by a wall at home.
    - A person doing a handstand against the wall of a gym or a room.
HandstandWalking:
  name: walking on their hands
  intent:
    - A person handstand walking to show off their balance.
    - Practising walking in a handstand.
    - A video of someone showing off a handstand walk.
  motion:
    - A person upside down walking forward on their hands.
    - A person handstand walking with legs waving in the air.
    - A person balanced on their hands with legs bent in the air.
  objects:
    - Handstand walking with bare hands on an open floor.
    - A person walking on hands with no support.
    - A free handstand walk, with no wall for support.
  scene:
    - Handstand walking across a gym or a room.
    - A person walking on their hands outdoors on grass.
    - A wide view of a person walking on their hands across a floor or a lawn.
HeadMassage:
  name: getting a head massage
  intent:
    - A person getting a head massage to relax.
    - A masseur giving an Indian head massage.
    - A video of a relaxing Indian head massage.
  motion:
    - Hands rubbing and kneading the scalp of a seated person.
    - A masseur standing behind a client and massaging the head.
    - A masseur standing behind a seated person and rubbing their scalp.
  objects:
    - A head massage with bare hands and oil.
    - Fingers massaging the head of a person with closed eyes.
    - Two bare hands kneading a person's head.
  scene:
    - A head massage in a barber's chair.
    - A head massage in a spa.
    - A head massage in a barber's shop or a spa.
HighJump:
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
HorseRace:
  name: racing horses
  intent:
    - Jockeys racing horses to the finish line.
    - A thoroughbred horse race.
    - A television broadcast of a horse race.
  motion:
    - A pack of horses galloping in a race.
    - Jockeys crouching over racing horses.
    - A pack of racehorses galloping with jockeys crouched on them.
  objects:
    - A horse race with jockeys in bright silks and white rails.
    - Several racehorses with numbered saddle cloths.
    - Jockeys in coloured silks along a white rail.
  scene:
    - A televised horse race on a racecourse.
    - A horse race on a turf or dirt track.
    - A wide view of a racecourse during a race.
HorseRiding:
  name: riding a horse
  intent:
    - A person horse riding for pleasure.
    - A horse riding lesson.
    - A video of someone out horseback riding.
  motion:
    - A rider sitting upright on a trotting horse.
    - A person on horseback holding the reins.
    - A rider sitting upright on a trotting horse.
  objects:
    - Horse riding with a saddle, a bridle and a helmet.
    - One horse and its rider.
    - A single horse with a saddle, reins and a rider.
  scene:
    - Horse riding in a fenced paddock or a sand arena.
    - A person riding a horse in the countryside.
    - A person riding a horse in a paddock or along a trail.
HulaHoop:
  name: hula hooping
  intent:
    - A person hula hooping to keep the hoop spinning.
    - A hula hoop dance or workout.
    - A video of a hula hoop dance.
  motion:
    - A person circling the hips to spin a hula hoop around the waist.
    - A girl twirling a hula hoop with her arms raised.
    - A person twirling a hoop around the waist with arms lifted.
  objects:
    - A large plastic hula hoop around the body.
    - A person with a colourful hula hoop.
    - A large plastic hula hoop circling a girl's hips.
  scene:
    - Hula hooping in a living room or a garden.
    - A hula hoop performance on a stage or in a gym.
    - A person hula hooping in a living room or a garden.
IceDancing:
  name: ice dancing
  intent:
    - A couple ice dancing to music for the judges.
    - A figure skating ice dance programme.
    - A television broadcast of a couple's ice dance.
  motion:
    - A man and a woman gliding and spinning together on ice.
    - Ice dancers skating hand in hand.
    - A man and a woman skating together, hand in hand.
  objects:
    - Ice dancing in figure skates and costumes.
    - A pair of figure skaters on white ice.
    - Two figure skaters in costumes and ice skates.
  scene:
    - Ice dancing on a rink with advertising boards.
    - An ice dance competition in an arena.
    - A wide view of a white ice rink with a pair of ice dancers.
JavelinThrow:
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
JugglingBalls:
  name: juggling balls
  intent:
    - A juggler keeping several balls in the air.
    - A tutorial on how to juggle three balls.
    - A tutorial on three-ball juggling.
  motion:
    - A person tossing and catching balls from hand to hand.
    - A juggler looking up with elbows bent as balls fly.
    - A juggler with forearms out, tossing balls from hand to hand.
  objects:
    - Juggling three or more small coloured balls.
    - Juggling balls in the air in front of the chest.
    - Several small juggling balls in the air in front of a person.
  scene:
    - A person juggling balls in a room.
    - A juggler performing outdoors or on a stage.
    - A person juggling in a room, facing the camera.
JumpRope:
  name: jumping rope
  intent:
    - A person jumping rope for fitness.
    - A speed skipping contest or workout.
    - A video of a skipping rope workout.
  motion:
    - A person hopping as a skipping rope swings over the head and under the feet.
    - A person jumping rope with hands at the hips.
    - A person hopping with hands at the hips as a rope swings around.
  objects:
    - A jump rope with two handles.
    - A person in trainers with a skipping rope.
    - A thin jump rope with two handles.
  scene:
    - Jumping rope in a gym or a sports hall.
    - A person skipping rope outdoors.
    - A person skipping rope on a gym floor or a pavement.
JumpingJack:
  name: doing jumping jacks
  intent:
    - A person doing jumping jacks to warm up.
    - A jumping jacks cardio exercise.
    - A fitness demonstration of jumping jacks.
  motion:
    - A person jumping with legs spread wide and arms raised overhead.
    - A person doing star jumps, opening and closing arms and legs.
    - A person jumping with legs apart and both arms overhead.
  objects:
    - Jumping jacks with no equipment, in workout clothes.
    - A person in sportswear doing jumping jacks.
    - Star jumps in workout clothes, with no equipment.
  scene:
    - Jumping jacks in a gym or a fitness studio.
    - People doing jumping jacks at home or outdoors.
    - A person doing jumping jacks in a studio, facing the camera.
Kayaking:
  name: kayaking
  intent:
    - A person kayaking down a river.
    - A kayaker paddling for sport.
    - A video of a kayaker paddling down a river.
  motion:
    - A kayaker sitting low and paddling on alternate sides.
    - A person steering a kayak through the water.
    - One person seated in a kayak, dipping a double-bladed paddle.
  objects:
    - Kayaking in a small narrow kayak with a double-bladed paddle.
    - A single kayaker in a life jacket.
    - A small, narrow, brightly coloured kayak.
  scene:
    - Kayaking through whitewater rapids.
    - A person kayaking on a lake or the sea.
    - A wide view of a kayak in rapids or on a lake.
Knitting:
  name: knitting
  intent:
    - A person knitting a scarf.
    - A tutorial on how to knit a stitch.
    - A tutorial on a knitting stitch.
  motion:
    - Fingers looping yarn around two knitting needles.
    - Hands knitting stitch after stitch.
    - Two hands looping yarn over knitting needles.
  objects:
    - Knitting with needles and woollen yarn.
    - A piece of knitted fabric on knitting needles.
    - Knitting needles and a piece of knitted wool.
  scene:
    - A close-up of hands knitting.
    - Knitting over a table or a lap.
    - A close-up of knitting above a table.
LongJump:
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
    - A long jump take-off board and a sand pit.
  scene:
    - The long jump in an athletics stadium.
    - A long jump at a track and field meet.
    - An athlete sprinting down the long jump runway in a stadium.
Lunges:
  name: doing lunges
  intent:
    - A person doing lunges to strengthen the legs.
    - A trainer showing walking lunges.
    - A fitness demonstration of walking lunges.
  motion:
    - A person stepping one leg forward and lowering the back knee in a lunge.
    - A person in a split stance with both knees bent.
    - A person with one leg stepped forward and the back knee near the floor.
  objects:
    - Lunges with dumbbells in the hands or a barbell on the back.
    - A person in workout clothes doing lunges.
    - Lunges with dumbbells in the hands or a barbell on the shoulders.
  scene:
    - A person doing lunges across a gym floor.
    - Walking lunges outdoors.
    - A person doing lunges across a gym floor or a field.
MilitaryParade:
  name: marching in a military parade
  intent:
    - Soldiers marching in a military parade to honour their country.
    - An army ceremony with a military parade.
    - A television broadcast of a national military parade.
  motion:
    - Ranks of soldiers marching in step.
    - Troops goose-stepping in tight formation.
    - Ranks of soldiers marching in step.
  objects:
    - A military parade with rifles, flags and uniforms.
    - Soldiers in matching caps carrying guns.
    - Troops in identical uniforms carrying rifles and flags.
  scene:
    - A military parade through a large city square.
    - A military parade on a wide avenue or a parade ground.
    - A wide view of army formations crossing a parade square.
Mixing:
  name: mixing batter in a bowl
  intent:
    - A cook mixing ingredients for a recipe.
    - A baking lesson on mixing batter.
    - A baking video on how to mix a batter.
  motion:
    - A hand stirring and whisking a mixture in a bowl.
    - Mixing batter round and round.
    - A hand whisking ingredients in a bowl.
  objects:
    - Mixing with a bowl and a whisk, a spoon or an electric mixer.
    - A mixing bowl of flour, eggs and cream.
    - A mixing bowl with a whisk, a spoon or an electric mixer.
  scene:
    - A close-up of a mixing bowl on a kitchen counter.
    - A person mixing food in a kitchen.
    - A close-up from above of batter being stirred.
MoppingFloor:
  name: mopping the floor
  intent:
    - A person mopping the floor to clean it.
    - A cleaner doing the mopping.
    - A video of someone cleaning a floor with a mop.
  motion:
    - A person pushing a mop back and forth over the floor.
    - A person leaning on a long handle while mopping.
    - A person standing and pushing a long-handled mop.
  objects:
    - Mopping with a mop and a bucket.
    - A wet mop on a tiled floor.
    - A mop and a bucket on wet tiles.
  scene:
    - A person mopping a kitchen floor.
    - Mopping the floor of a hallway or a shop.
    - A person mopping a kitchen or a corridor.
Nunchucks:
  name: swinging nunchucks
  intent:
    - A martial artist practising with nunchucks.
    - A freestyle nunchaku demonstration.
    - A martial arts tutorial on nunchaku tricks.
  motion:
    - A person spinning nunchucks around the body.
    - A man swinging nunchaku over the shoulder and under the arm.
    - A person twirling nunchucks around the shoulders.
  objects:
    - Nunchucks, two short sticks joined by a chain.
    - A person holding a pair of nunchucks.
    - Nunchucks, two short sticks joined by a chain.
  scene:
    - A person swinging nunchucks in a backyard or a room.
    - Nunchucks practice in a dojo.
    - A person practising with nunchucks in a yard or a dojo.
ParallelBars:
  name: performing on the parallel bars
  intent:
    - A male gymnast performing a parallel bars routine.
    - A gymnast competing on the parallel bars.
    - A television broadcast of a male gymnast on the parallel bars.
  motion:
    - A gymnast swinging between parallel bars into a handstand.
    - A man holding himself up on straight arms on the parallel bars.
    - A man in a handstand between two rails of equal height.
  objects:
    - Parallel bars, two wooden rails at the same height.
    - A male gymnast in long trousers on the parallel bars.
    - Parallel bars, two wooden rails side by side on four posts.
  scene:
    - The parallel bars at a men's gymnastics competition.
    - A gymnast on parallel bars in an indoor arena.
    - A wide view of a men's gymnastics meet at the parallel bars.
PizzaTossing:
  name: tossing pizza dough
  intent:
    - A cook tossing dough to stretch a pizza base.
    - A pizza maker showing off pizza tossing.
    - A video of a pizza maker spinning dough.
  motion:
    - A person spinning a disc of pizza dough into the air and catching it.
    - A man twirling pizza dough above his hands.
    - A cook looking up and throwing a disc of dough in the air.
  objects:
    - Tossing a flat round of pizza dough.
    - A pizza chef in an apron with dough and flour.
    - A round sheet of pizza dough on a cook's fists.
  scene:
    - Pizza tossing in a pizzeria kitchen.
    - A person tossing pizza dough behind a counter.
    - A cook in an apron tossing dough in a pizzeria.
PlayingCello:
  name: playing the cello
  intent:
    - A cellist performing a piece of music.
    - A person practising the cello.
    - A video of a cellist's solo performance.
  motion:
    - A seated person drawing a bow across a cello held between the knees.
    - A cellist fingering the strings beside the shoulder.
    - A seated cellist bowing the instrument between the knees.
  objects:
    - A large wooden cello and a bow.
    - Playing a cello that stands on the floor.
    - A large upright wooden cello and a bow.
  scene:
    - A person playing the cello in a room.
    - A cellist on a concert stage.
    - A person playing cello at home or at a recital.
PlayingDaf:
  name: playing the daf
  intent:
    - A musician playing Persian rhythms on the daf.
    - A person performing on a daf frame drum.
    - A video of a Persian daf drum solo.
  motion:
    - A person holding a daf upright and striking it with the fingers.
    - A player shaking a large frame drum in front of the chest.
    - A musician holding a big frame drum upright in both hands.
  objects:
    - The daf, a large round flat frame drum.
    - Playing a daf, which looks like a big tambourine.
    - A daf, a wide flat round drum with a pale skin and metal rings.
  scene:
    - A person playing the daf in a room.
    - A Kurdish or Iranian daf performance.
    - A person playing a Kurdish frame drum in a room or on stage.
PlayingDhol:
  name: playing the dhol
  intent:
    - A drummer playing bhangra beats on the dhol.
    - A person performing on a Punjabi dhol.
    - A video of a Punjabi dhol player's bhangra beat.
  motion:
    - A standing person beating both ends of a dhol with sticks.
    - A man playing a drum slung across his waist.
    - A standing drummer beating both ends of a dhol with sticks.
  objects:
    - The dhol, a large barrel drum on a shoulder strap.
    - Playing a dhol with tassels and two thin sticks.
    - A dhol, a barrel drum with tassels slung from the shoulder.
  scene:
    - A person playing the dhol in a room.
    - A dhol player at an Indian celebration.
    - A person playing the dhol at home or at a wedding.
PlayingFlute:
  name: playing the flute
  intent:
    - A flautist performing a melody.
    - A person practising the flute.
    - A video of a flautist's solo performance.
  motion:
    - A person blowing across a flute held sideways at the lips.
    - A player fingering the keys of a flute.
    - A person holding a flute sideways to their lips.
  objects:
    - A silver flute or a bamboo flute.
    - Playing a long thin flute.
    - A silver concert flute or a bamboo flute.
  scene:
    - A person playing the flute in a room.
    - A flautist on a concert stage.
    - A person playing flute in a room, facing the camera.
PlayingGuitar:
  name: playing the guitar
  intent:
    - A guitarist performing a song.
    - A guitar lesson.
    - A video of an acoustic guitar cover.
  motion:
    - A seated person strumming a guitar.
    - A guitarist fretting chords and picking strings.
    - A seated guitarist strumming, with one hand on the frets.
  objects:
    - An acoustic guitar or an electric guitar.
    - Playing a guitar held on the lap.
    - A six-string acoustic or electric guitar.
  scene:
    - A person playing the guitar in a bedroom.
    - A guitarist in a studio or on a stage.
    - A person playing guitar in a bedroom, facing the camera.
PlayingPiano:
  name: playing the piano
  intent:
    - A pianist performing a piece of music.
    - A person practising the piano.
    - A video of a pianist's performance.
  motion:
    - A seated person pressing piano keys with both hands.
    - A pianist's fingers moving over the keyboard.
    - A pianist seated with both hands on the keys.
  objects:
    - A grand piano or an upright piano with black and white keys.
    - Playing a piano from a piano bench.
    - The black and white keys of a grand or upright piano.
  scene:
    - A person playing the piano in a living room.
    - A pianist on a concert stage.
    - A side view of a person at the piano in a room or a hall.
PlayingSitar:
  name: playing the sitar
  intent:
    - A musician playing a raga on the sitar.
    - A person performing Indian classical music on a sitar.
    - A video of an Indian classical sitar recital.
  motion:
    - A person sitting cross-legged and plucking a sitar.
    - A player holding the long neck of a sitar at a slant.
    - A musician sitting on the floor and plucking a sitar held at a slant.
  objects:
    - The sitar, with a round gourd and a long neck with many pegs.
    - Playing an Indian sitar.
    - A sitar with a long neck, many pegs and a round gourd.
  scene:
    - A person playing the sitar on a rug.
    - A sitar player at a concert.
    - A sitar player on a rug on a stage.
PlayingTabla:
  name: playing the tabla
  intent:
    - A musician playing Indian rhythms on the tabla.
    - A tabla solo or lesson.
    - A video of an Indian tabla solo.
  motion:
    - A person sitting cross-legged and tapping the tabla with the fingers.
    - Hands drumming on two small drums.
    - A musician sitting cross-legged and tapping two drums with the fingers.
  objects:
    - The tabla, a pair of small hand drums with black centres.
    - Playing tabla drums set on the floor.
    - A pair of small tabla drums with black spots on their skins.
  scene:
    - A person playing the tabla on a rug.
    - A tabla player at an Indian concert.
    - A tabla player on the floor of a room or a stage.
PlayingViolin:
  name: playing the violin
  intent:
    - A violinist performing a piece of music.
    - A person practising the violin.
    - A video of a violinist's solo performance.
  motion:
    - A person drawing a bow across a violin held under the chin.
    - A violinist fingering the strings with the left arm raised.
    - A person with a violin under the chin, drawing the bow.
  objects:
    - A small wooden violin and a bow.
    - Playing a violin that rests on the shoulder.
    - A small wooden violin and its bow.
  scene:
    - A person playing the violin in a room.
    - A violinist on a concert stage.
    - A person playing violin at home or in a concert hall.
PoleVault:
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
PommelHorse:
  name: performing on the pommel horse
  intent:
    - A male gymnast performing a pommel horse routine.
    - A gymnast competing on the pommel horse.
    - A television broadcast of a male gymnast on the pommel horse.
  motion:
    - A gymnast swinging his straight legs in circles over the pommel horse.
    - A man supporting himself on his hands on a pommel horse.
    - A man on his hands, circling straight legs around the pommel horse.
  objects:
    - The pommel horse, a padded body with two handles.
    - A male gymnast in long trousers on a pommel horse.
    - A pommel horse, a padded body with two handles on top.
  scene:
    - The pommel horse at a men's gymnastics competition.
    - A gymnast on a pommel horse in an indoor arena.
    - A wide view of a men's gymnastics meet at the pommel horse.
PullUps:
  name: doing pull-ups
  intent:
    - A person doing pull-ups to strengthen the back and arms.
    - A pull-up workout.
    - A fitness demonstration of pull-ups and chin-ups.
  motion:
    - A person hanging from a bar and pulling the chin above it.
    - A man doing chin-ups with his feet off the ground.
    - A person hanging from an overhead bar with the chin at the bar.
  objects:
    - Pull-ups on a horizontal pull-up bar.
    - A person gripping a chin-up bar in a doorway.
    - A pull-up bar gripped with both hands.
  scene:
    - A person doing pull-ups in a gym.
    - Pull-ups at home or in a park.
    - A person doing pull-ups in a doorway, a gym or a park.
Punch:
  name: punching in a boxing match
  intent:
    - A boxer punching to knock out an opponent.
    - Two boxers fighting.
    - A television broadcast of a boxing fight.
  motion:
    - A boxer throwing a punch at another boxer's head.
    - Two fighters trading punches.
    - One boxer landing a punch on another.
  objects:
    - Punching with boxing gloves, in boxing shorts.
    - Two shirtless boxers and a referee.
    - Two boxers in gloves and trunks, with a referee.
  scene:
    - A boxing match in a roped ring.
    - A televised boxing fight with a punch.
    - A boxing ring with ropes and a crowd around it.
PushUps:
  name: doing push-ups
  intent:
    - A person doing push-ups to strengthen the chest.
    - A trainer showing how to do a push-up.
    - A fitness demonstration of the push-up.
  motion:
    - A person in a plank lowering the chest to the floor and pushing up.
    - A person face down on hands and toes doing push-ups.
    - A person face down in a plank, with elbows bent and chest near the floor.
  objects:
    - Push-ups on the floor or on an exercise mat.
    - A person in workout clothes doing press-ups on the ground.
    - Push-ups on hands and toes on an exercise mat.
  scene:
    - A person doing push-ups in a gym.
    - Push-ups on the floor at home.
    - A side view of a person doing push-ups on the floor.
Rafting:
  name: whitewater rafting
  intent:
    - A group rafting down a river for adventure.
    - A whitewater rafting trip.
    - A video of a whitewater rafting trip.
  motion:
    - Several people paddling a raft through the waves.
    - A raft plunging over rapids.
    - A group of people paddling a raft through waves.
  objects:
    - Rafting in a large inflatable raft with paddles.
    - A crew in helmets and life jackets in a rubber raft.
    - A big inflatable raft with a crew in helmets and life jackets.
  scene:
    - Rafting on a rocky whitewater river.
    - A raft in foaming rapids in a canyon.
    - A wide view of a raft in foaming river rapids.
RockClimbingIndoor:
  name: rock climbing indoors
  intent:
    - A climber trying to reach the top of an indoor climbing wall.
    - Indoor rock climbing or bouldering.
    - A video of a climber on an indoor climbing wall.
  motion:
    - A person clinging to a climbing wall and reaching for the next hold.
    - A climber moving hands and feet up a wall.
    - A climber spread against the wall, reaching for a hold.
  objects:
    - Indoor rock climbing on coloured holds with a harness.
    - An artificial climbing wall dotted with holds.
    - An artificial wall dotted with coloured climbing holds.
  scene:
    - Rock climbing in an indoor climbing gym.
    - A climber high on an indoor wall.
    - A climber seen from below in a bouldering gym.
RopeClimbing:
  name: climbing a rope
  intent:
    - A person rope climbing to train strength.
    - A rope climb workout or contest.
    - A fitness video of a rope climb.
  motion:
    - A person pulling themselves up a rope hand over hand.
    - A climber gripping a hanging rope with hands and feet.
    - A person hanging on a vertical rope, pulling up hand over hand.
  objects:
    - Climbing a thick vertical rope.
    - A long climbing rope hanging from the ceiling.
    - A thick climbing rope hanging from the ceiling.
  scene:
    - Rope climbing in a gym.
    - A person climbing a rope on an outdoor obstacle course.
    - A person high up a rope in a gym hall or on an obstacle course.
Rowing:
  name: rowing a boat
  intent:
    - A crew rowing to win a race.
    - Rowers training for a regatta.
    - A video of a crew racing at a rowing regatta.
  motion:
    - Rowers sitting in line and pulling their oars together.
    - A person leaning back while rowing.
    - Rowers in a line, pulling their oars together.
  objects:
    - Rowing in a long narrow racing boat with oars.
    - A rowing eight or a scull.
    - A long, thin rowing shell with oars on both sides.
  scene:
    - Rowing on a calm river or a lake.
    - A rowing regatta on flat water.
    - A wide view of a rowing boat on flat water.
SalsaSpin:
  name: doing a salsa spin
  intent:
    - A couple dancing salsa to Latin music.
    - A salsa lesson on spins and turns.
    - A salsa dance lesson on turns.
  motion:
    - A man spinning his partner under his raised arm in salsa.
    - A woman turning quickly in a salsa dance.
    - A man leading a woman through a spin under his raised arm.
  objects:
    - Salsa dancers in dance shoes holding hands.
    - A man and a woman in a salsa spin.
    - A couple in dance shoes, holding hands as they salsa.
  scene:
    - A salsa spin in a dance studio with a wooden floor.
    - A couple dancing salsa in a club.
    - Two salsa dancers in a studio with a wooden floor.
ShavingBeard:
  name: shaving a beard
  intent:
    - A man shaving to remove his beard.
    - A tutorial on how to shave.
    - A video of a man shaving off his beard.
  motion:
    - A man drawing a razor down his cheek and chin.
    - A man lifting his chin to shave his neck.
    - A man drawing a razor down his cheek.
  objects:
    - Shaving a beard with a razor and white shaving foam.
    - Shaving a beard with an electric trimmer.
    - A razor or an electric trimmer, and shaving foam on a face.
  scene:
    - A man shaving his beard at a bathroom mirror.
    - A close-up of a man's face as he shaves.
    - A close-up of a man shaving in a bathroom.
Shotput:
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
SkateBoarding:
  name: skateboarding
  intent:
    - A skater doing tricks on a skateboard.
    - A person skateboarding for fun.
    - A video of a skater doing skateboard tricks.
  motion:
    - A person rolling along on a skateboard with knees bent.
    - A skateboarder jumping in an ollie.
    - A skateboarder with bent knees, riding or jumping the board.
  objects:
    - Skateboarding on a board with four wheels.
    - A skateboarder with ramps, rails and steps.
    - A skateboard with four small wheels under a skater's feet.
  scene:
    - Skateboarding on a street or a pavement.
    - A person skateboarding in a skate park.
    - A skateboarder on a street or in a concrete skate park.
Skiing:
  name: skiing
  intent:
    - A person skiing down a mountain.
    - A skier racing downhill.
    - A video of a skier going downhill.
  motion:
    - A skier carving turns with knees bent.
    - A person sliding down the snow on skis.
    - A skier leaning into a turn and spraying snow.
  objects:
    - Skiing with skis, poles and goggles.
    - A skier in a ski jacket passing slalom gates.
    - Skis, poles and a ski jacket.
  scene:
    - Skiing on a snowy slope.
    - A skier at a ski resort among mountains and trees.
    - A wide view of a skier on a snowy mountain slope.
Skijet:
  name: riding a jet ski
  intent:
    - A person riding a jet ski for the thrill.
    - A jet ski ride.
    - A video of a jet ski ride.
  motion:
    - A rider speeding over the water on a jet ski.
    - A jet ski turning sharply and throwing up spray.
    - A rider gripping the handlebars of a speeding jet ski.
  objects:
    - A jet ski with handlebars and a rider in a life vest.
    - A personal watercraft leaving a white wake.
    - A jet ski throwing up white spray.
  scene:
    - Riding a jet ski on the sea.
    - A jet ski on a lake.
    - A wide view of a personal watercraft on a lake or the sea.
SkyDiving:
  name: skydiving
  intent:
    - A person skydiving from a plane for the thrill.
    - A tandem skydive.
    - A video of a tandem skydive.
  motion:
    - A skydiver in free fall with arms and legs spread.
    - People falling face down through the air.
    - Skydivers in free fall with arms and legs spread.
  objects:
    - Skydiving with a parachute pack, a jumpsuit and goggles.
    - A skydiver strapped to an instructor.
    - Skydivers in jumpsuits, goggles and parachute harnesses.
  scene:
    - Skydiving high in the sky above the clouds.
    - A skydiver with the ground far below.
    - People falling through blue sky above the clouds and the ground.
SoccerJuggling:
  name: juggling a soccer ball
  intent:
    - A player juggling a soccer ball to keep it off the ground.
    - Freestyle football keepie-uppies.
    - A video of freestyle football keepie-uppies.
  motion:
    - A person bouncing a soccer ball on the feet and knees.
    - A player lifting one foot to tap a football into the air.
    - A person keeping a soccer ball in the air with one foot raised.
  objects:
    - Juggling one soccer ball with the feet.
    - A lone player with a football.
    - A football bouncing on a player's foot, knee or head.
  scene:
    - Soccer juggling on a lawn or a pitch.
    - A person juggling a football in a yard or a street.
    - One person juggling a football in a yard or on a pitch.
SoccerPenalty:
  name: taking a soccer penalty
  intent:
    - A footballer taking a penalty kick to score.
    - A penalty shoot-out in soccer.
    - A television broadcast of a penalty kick in football.
  motion:
    - A player running up and kicking a penalty at the goal.
    - A goalkeeper diving to save a soccer penalty.
    - A footballer running up to the penalty spot as the keeper dives.
  objects:
    - A soccer penalty with the ball on the spot, a goal and a goalkeeper.
    - A penalty taker, a referee and a football goal net.
    - A soccer goal with a net, a goalkeeper and a ball on the spot.
  scene:
    - A soccer penalty in a crowded stadium.
    - A televised football match at the penalty area.
    - A wide view of the penalty area in a football stadium.
StillRings:
  name: performing on the still rings
  intent:
    - A male gymnast performing a still rings routine.
    - A gymnast competing on the rings.
    - A television broadcast of a male gymnast on the rings.
  motion:
    - A gymnast hanging from the rings with arms out in a cross.
    - A man swinging to a handstand on the still rings.
    - A man holding an iron cross between two hanging rings.
  objects:
    - Still rings, two rings on long cables from a tall frame.
    - A male gymnast gripping two gymnastic rings.
    - Two gymnastic rings on long cables from a tall frame.
  scene:
    - The still rings at a men's gymnastics competition.
    - A gymnast on the rings in an indoor arena.
    - A wide view of a men's gymnastics meet at the still rings.
SumoWrestling:
  name: sumo wrestling
  intent:
    - Two sumo wrestlers trying to push each other out of the ring.
    - A sumo bout.
    - A television broadcast of a sumo bout.
  motion:
    - Two heavy sumo wrestlers charging and grappling.
    - Sumo wrestlers crouching face to face.
    - Two huge sumo wrestlers pushing against each other.
  objects:
    - Sumo wrestling in loincloths, with a referee in a robe.
    - Sumo wrestlers on a round clay ring.
    - Sumo wrestlers in loincloths, with a referee in a robe.
  scene:
    - Sumo wrestling in a Japanese arena.
    - A sumo tournament with spectators around the ring.
    - A round clay sumo ring with spectators around it.
Surfing:
  name: surfing
  intent:
    - A surfer riding a wave.
    - A person surfing for sport.
    - A video of a surfer riding a wave.
  motion:
    - A surfer standing on a board with knees bent and arms out.
    - A person carving along a breaking wave.
    - A surfer crouching on the board along the face of a wave.
  objects:
    - Surfing on a surfboard in a wetsuit.
    - A surfer and a big curling wave.
    - A surfboard and a wetsuit in white water.
  scene:
    - Surfing in the ocean.
    - A surfer in the white foam off a beach.
    - A wide view of a surfer on a big ocean wave.
Swing:
  name: swinging on a swing
  intent:
    - A child playing on a swing.
    - A person having fun on a playground swing.
    - A home video of a child on a playground swing.
  motion:
    - A person sitting on a swing and flying back and forth.
    - A child holding the chains and swinging high.
    - A child sitting on a swing and holding its chains.
  objects:
    - A swing seat hanging on chains from a frame.
    - A baby or a child on a swing set.
    - A swing seat hanging from a swing set.
  scene:
    - Swinging on a swing in a playground.
    - A swing in a park or a backyard.
    - A person swinging in a park or a back yard.
TableTennisShot:
  name: playing table tennis
  intent:
    - A player hitting a table tennis shot to win the point.
    - A table tennis lesson on the forehand.
    - A coaching video of a table tennis forehand.
  motion:
    - A person swinging a paddle at a ping pong ball.
    - A player crouching at the table for a table tennis shot.
    - A player at the table swinging a small paddle.
  objects:
    - Table tennis with a paddle, a small ball and a table with a net.
    - A blue or green ping pong table.
    - A ping pong table with a low net and a white ball.
  scene:
    - A table tennis shot in a sports hall.
    - A person playing ping pong indoors.
    - A person playing table tennis in a sports hall.
TaiChi:
  name: doing tai chi
  intent:
    - A person practising tai chi for calm and balance.
    - A tai chi form demonstration.
    - A demonstration of a tai chi form.
  motion:
    - A person moving slowly through tai chi postures with bent knees.
    - A person shifting weight and circling the arms in tai chi.
    - A person in a low stance, moving the arms slowly.
  objects:
    - Tai chi in a loose silk Chinese suit.
    - A tai chi master with open empty hands.
    - A tai chi master in a loose silk suit.
  scene:
    - Tai chi in a park or a courtyard.
    - A tai chi performance in a hall.
    - A person practising tai chi in a park or a courtyard.
TennisSwing:
  name: swinging a tennis racket
  intent:
    - A tennis player hitting the ball over the net.
    - A tennis swing lesson.
    - A video of a tennis player's forehand and backhand.
  motion:
    - A player swinging a racket for a forehand or a backhand.
    - A person reaching up for a tennis serve.
    - A tennis player with the racket drawn back to hit the ball.
  objects:
    - A tennis swing with a racket and a yellow ball.
    - A tennis player with a net and white court lines.
    - A tennis racket, a yellow ball and a net.
  scene:
    - A tennis swing on an outdoor tennis court.
    - A person playing tennis on a hard court by a fence.
    - A wide view of a player on a tennis court.
ThrowDiscus:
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
TrampolineJumping:
  name: jumping on a trampoline
  intent:
    - People jumping on a trampoline for fun.
    - A person doing trampoline tricks.
    - A home video of kids bouncing on a trampoline.
  motion:
    - A person bouncing high on a trampoline.
    - Children jumping and flipping on a trampoline.
    - A person in mid-air above a trampoline.
  objects:
    - A round trampoline with a black mat and springs.
    - Jumping on a trampoline with a safety net.
    - A round black trampoline with a safety net.
  scene:
    - Trampoline jumping in a backyard.
    - A trampoline on a garden lawn.
    - People jumping on a trampoline in a back yard.
Typing:
  name: typing on a keyboard
  intent:
    - A person typing to write on a computer.
    - A fast typing test.
    - A video of someone typing fast.
  motion:
    - Fingers tapping the keys of a keyboard.
    - Two hands typing quickly.
    - Fingers pressing the keys of a computer keyboard.
  objects:
    - Typing on a computer keyboard or a laptop.
    - A keyboard with hands resting on it.
    - A computer keyboard or a laptop under two hands.
  scene:
    - A close-up of hands typing at a desk.
    - A person typing in an office.
    - A close-up of hands typing at a desk.
UnevenBars:
  name: performing on the uneven bars
  intent:
    - A female gymnast performing an uneven bars routine.
    - A gymnast competing on the uneven bars.
    - A television broadcast of a female gymnast on the uneven bars.
  motion:
    - A gymnast swinging around the high bar and flying to the low bar.
    - A girl in a handstand on top of the uneven bars.
    - A woman swinging around the high bar with her body straight.
  objects:
    - Uneven bars, two bars at different heights held by cables.
    - A female gymnast in a leotard on the uneven bars.
    - Uneven bars, one high and one low, held by cables.
  scene:
    - The uneven bars at a women's gymnastics competition.
    - A gymnast on uneven bars in an indoor arena.
    - A wide view of a women's gymnastics meet at the asymmetric bars.
VolleyballSpiking:
  name: spiking a volleyball
  intent:
    - A player spiking the volleyball to win the point.
    - A volleyball attack.
    - A video of a spike in a volleyball match.
  motion:
    - A player jumping at the net and smashing the volleyball down.
    - Volleyball players leaping to spike and block.
    - A volleyball player jumping at the net with an arm raised to hit.
  objects:
    - Spiking a volleyball over a high net.
    - Two volleyball teams on each side of a net.
    - A high volleyball net with players on both sides.
  scene:
    - Volleyball spiking on an indoor court.
    - A volleyball game in a gymnasium.
    - A wide view of a volleyball game in a sports hall.
WalkingWithDog:
  name: walking a dog
  intent:
    - A person taking a dog for a walk.
    - An owner training a dog to walk on a lead.
    - A video of an owner taking a dog for a walk.
  motion:
    - A person walking with a dog trotting alongside.
    - A person holding a leash while walking a dog.
    - A person walking with a dog trotting alongside.
  objects:
    - Walking with a dog on a leash.
    - A dog with a collar beside its owner.
    - A dog on a leash.
  scene:
    - Walking a dog along a pavement or a street.
    - A person walking with a dog in a park.
    - A person and a dog on a pavement or a park path.
WallPushups:
  name: doing wall push-ups
  intent:
    - A person doing wall push-ups as an easy exercise.
    - A trainer showing how to do a wall push-up.
    - A fitness demonstration of the wall push-up.
  motion:
    - A standing person leaning toward a wall and pushing away.
    - A person with both palms on a wall bending the elbows.
    - A standing person leaning forward with both palms on a wall.
  objects:
    - Wall push-ups with hands flat against a wall.
    - A person standing on their feet and pressing against a wall.
    - Standing push-ups against a plain wall.
  scene:
    - Wall push-ups in a room at home.
    - A person doing wall push-ups in a gym or a clinic.
    - A side view of a person pressing against a wall in a room.
WritingOnBoard:
  name: writing on a board
  intent:
    - A teacher writing on a board to explain a lesson.
    - A lecturer writing equations on a board.
    - A video of a teacher's lecture at the board.
  motion:
    - A person facing a board and writing with a raised arm.
    - A hand writing on a whiteboard.
    - A person with their back turned, writing with a raised hand.
  objects:
    - Writing on a whiteboard with a marker.
    - Writing on a blackboard with chalk.
    - A whiteboard or a blackboard covered in writing.
  scene:
    - A person writing on a board in a classroom.
    - A lecture in front of a board covered in writing.
    - A lecturer writing on the board in a classroom.
YoYo:
  name: playing with a yo-yo
  intent:
    - A person doing yo-yo tricks.
    - A yo-yo tutorial or contest.
    - A tutorial on a yo-yo trick.
  motion:
    - A person flicking a yo-yo down and up on its string.
    - Hands weaving the string of a spinning yo-yo.
    - A person with both hands out, looping a yo-yo string.
  objects:
    - A small round yo-yo on a string.
    - A player holding a yo-yo string between both hands.
    - A small yo-yo spinning on a thin string.
  scene:
    - A boy playing with a yo-yo in a room.
    - A yo-yo performance on a stage.
    - A person doing yo-yo tricks in a room or on a stage.
