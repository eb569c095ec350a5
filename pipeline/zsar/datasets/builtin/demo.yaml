# Model-written descriptions of the synthetic demo set's classes.
archery:
  name: archery
  intent: A person doing archery aims an arrow to hit a target.
  motion: A person doing archery holds one arm straight out and draws the string back to the cheek.
  objects: Archery, with a curved bow, an arrow and a round target.
  scene: Archery on a range, with a target on a stand.
boxing:
  name: boxing
  intent: A person boxing trains to land hard punches.
  motion: A person boxing keeps one fist by the chin and punches forward with the other.
  objects: Boxing, with padded gloves and a hanging punching bag.
  scene: Boxing in a gym, beside a heavy bag.
dribbling_a_basketball:
  name: dribbling a basketball
  intent: A person dribbling a basketball keeps control of the ball before a shot.
  motion: A person dribbling a basketball bends the knees and bounces the ball with one hand.
  objects: Dribbling a basketball, with an orange ball and a hoop.
  scene: Dribbling a basketball on a court, near the backboard.
jumping_rope:
  name: jumping rope
  intent: A person jumping rope skips to keep fit.
  motion: A person jumping rope hops with the feet together as the rope swings over the head.
  objects: Jumping rope, with a skipping rope held by its two handles.
  scene: Jumping rope in an open space in a gym or a yard.
kicking_a_soccer_ball:
  name: kicking a soccer ball
  intent: A person kicking a soccer ball tries to score a goal.
  motion: A person kicking a soccer ball stands on one leg and swings the other forward.
  objects: Kicking a soccer ball, with a black and white ball and a net.
  scene: Kicking a soccer ball on a pitch, in front of the goal.
lifting_weights:
  name: lifting weights
  intent: A person lifting weights works to build strength.
  motion: A person lifting weights pushes a bar from the shoulders to above the head with both arms.
  objects: Lifting weights, with a barbell and heavy round plates.
  scene: Lifting weights on the floor of a gym.
playing_guitar:
  name: playing guitar
  intent: A person playing guitar performs a song.
  motion: A person playing guitar stands still, strumming with one hand while the other holds the neck.
  objects: Playing guitar, with a wooden acoustic guitar held across the body.
  scene: Playing guitar in a room or on a stage.
riding_a_bike:
  name: riding a bike
  intent: A person riding a bike travels from one place to another.
  motion: A person riding a bike sits leaning forward and turns the pedals with both legs.
  objects: Riding a bike, with two spoked wheels, a saddle and handlebars.
  scene: Riding a bike along a road or a path.
