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
      <li>Snake Pit: the classic game, a campaign of levels, and a party for up to four</li>
      <li>Spampede: eat every tin in a maze</li>
      <li>Dots: dots and boxes against friends, the computer or another machine</li>
    </ul>
  </description>
  <launchable type="desktop-id">snakepit.desktop</launchable>
  <url type="homepage">https://example.org/snakepit/</url>
  <provides>
    <binary>snakepit</binary>
  </provides>
  <screenshots>
    <screenshot type="default">
      <caption>The menu</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/title.png</image>
    </screenshot>
    <screenshot>
      <caption>A maze in Spampede</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/spampede.png</image>
    </screenshot>
    <screenshot>
      <caption>A game of Dots</caption>
      <image type="source" width="960" height="540">https://example.org/snakepit/screenshots/dots.png</image>
    </screenshot>
  </screenshots>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
