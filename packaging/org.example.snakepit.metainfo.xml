<?xml version="1.0" encoding="UTF-8"?>
<!-- example.org is a reserved name: the project has no web site. -->
<component type="desktop-application">
  <id>org.example.snakepit</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Snake Pit Arcade</name>
  <summary>Retro games for keyboard, mouse and gamepad</summary>
  <description>
    <p>A retro arcade in one program, for a couch, a cabinet or a lab. Games can be recorded and replayed, and high scores are checked by playing them again.</p>
    <ul>
      <li>Snake Pit: the classic game, 30 levels with chains and bosses, Endless, a Daily board, and a party for up to four</li>
      <li>Spampede: a centipede that can reverse, in 12 mazes</li>
      <li>Dots: dots and boxes against friends, the computer or another machine, with lessons and a review of each game</li>
    </ul>
    <p>In a lab, up to forty play at once while a projector shows everyone, and teachers can set contests.</p>
    <p>It can be played with one or two switches, and has large text.</p>
    <p>Make your own levels in the editor, or write a player in any language and enter it in a tournament.</p>
  </description>
  <launchable type="desktop-id">snakepit.desktop</launchable>
  <url type="homepage">https://example.org/snakepit/</url>
  <provides>
    <binary>snakepit</binary>
  </provides>
  <screenshots>
    <screenshot type="default">
      <caption>A chain of apples in Snake Pit</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/arcade.png</image>
    </screenshot>
    <screenshot>
      <caption>The Temple's boss</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/boss.png</image>
    </screenshot>
    <screenshot>
      <caption>A round of Party</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/party.png</image>
    </screenshot>
    <screenshot>
      <caption>Sixteen snakes in the Pit</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/pit.png</image>
    </screenshot>
    <screenshot>
      <caption>A Cup on the projector</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/cup.png</image>
    </screenshot>
    <screenshot>
      <caption>A maze in Spampede</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/spampede.png</image>
    </screenshot>
    <screenshot>
      <caption>A game of Dots</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/dots.png</image>
    </screenshot>
    <screenshot>
      <caption>The menu</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/title.png</image>
    </screenshot>
  </screenshots>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <languages>
    @LANGUAGES@
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
