<?xml version="1.0"?>
<!-- Debian has phpcs, but not WordPress's standard. These are the general rules that it builds on. -->
<ruleset name="game-2048-element">
  <file>src/wordpress</file>
  <arg name="extensions" value="php"/>
  <rule ref="Generic.Arrays.DisallowShortArraySyntax"/>
  <rule ref="Generic.CodeAnalysis.AssignmentInCondition.Found"/>
  <rule ref="Generic.ControlStructures.InlineControlStructure"/>
  <rule ref="Generic.Files.ByteOrderMark"/>
  <rule ref="Generic.Formatting.DisallowMultipleStatements"/>
  <rule ref="Generic.Formatting.SpaceAfterCast"/>
  <rule ref="Generic.Functions.OpeningFunctionBraceKernighanRitchie"/>
  <rule ref="Generic.PHP.BacktickOperator"/>
  <rule ref="Generic.PHP.DeprecatedFunctions"/>
  <rule ref="Generic.PHP.DisallowShortOpenTag"/>
  <rule ref="Generic.PHP.NoSilencedErrors"/>
  <rule ref="Generic.PHP.Syntax"/>
  <rule ref="Generic.WhiteSpace.DisallowSpaceIndent"/>
  <rule ref="Squiz.Operators.ValidLogicalOperators"/>
  <rule ref="Squiz.PHP.Eval"/>
  <rule ref="Squiz.PHP.Heredoc"/>
  <rule ref="Generic.PHP.ForbiddenFunctions">
    <properties>
      <property name="forbiddenFunctions" type="array" value="curl_init=>null,date=>null,error_log=>null,exec=>null,extract=>null,file_get_contents=>null,ini_set=>null,json_encode=>null,parse_url=>null,rand=>null,strip_tags=>null,unserialize=>null"/>
    </properties>
  </rule>
</ruleset>
