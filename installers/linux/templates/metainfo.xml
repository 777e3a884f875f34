<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>Down to One</name>
  <summary>Match colors and numbers to empty your hand</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Down to One developers</developer_name>
  <description>
    <p>
      Match the top card by color or number, and be the first to empty your hand. Play offline against
      bots that see only their own cards, or with friends on their phones and computers. Down to One needs
      no account. A match is saved after every move.
    </p>
  </description>
  <launchable type="desktop-id">$id.desktop</launchable>
  <provides>
    <binary>down-to-one</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
