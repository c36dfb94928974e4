<?xml version="1.0"?>
<PhoronixTestSuite>
  <TestInformation>
    <Title>nqueens</Title>
    <AppVersion>1.1.0</AppVersion>
    <Description>Counts solutions of the N-Queens puzzle for a fixed time, and checks every result. The scalar workload exercises branch prediction and the integer units. The vector workload exercises the SIMD units. The checkerboard workload exercises both the SIMD units and the caches.</Description>
    <ResultScale>Million Solutions Per Second</ResultScale>
    <Proportion>HIB</Proportion>
    <Executable>nqueens</Executable>
    <TimesToRun>3</TimesToRun>
  </TestInformation>
  <TestProfile>
    <Version>1.1.0</Version>
    <SupportedPlatforms>Linux</SupportedPlatforms>
    <SoftwareType>Benchmark</SoftwareType>
    <TestType>Processor</TestType>
    <License>Free</License>
    <Status>Unverified</Status>
    <ExternalDependencies>build-utilities, meson</ExternalDependencies>
    <EnvironmentSize>20</EnvironmentSize>
    <Maintainer>The nqueens project</Maintainer>
    <SystemDependencies>pkg-config, hwloc.h, jansson.h</SystemDependencies>
  </TestProfile>
  <TestSettings>
    <Default>
      <Arguments>--time 2 --repeat 5</Arguments>
    </Default>
    <Option>
      <DisplayName>Workload</DisplayName>
      <Identifier>workload</Identifier>
      <ArgumentPrefix>--workload=</ArgumentPrefix>
      <Menu>
        <Entry>
          <Name>Scalar</Name>
          <Value>scalar</Value>
        </Entry>
        <Entry>
          <Name>Vector</Name>
          <Value>vector</Value>
        </Entry>
        <Entry>
          <Name>Checkerboard</Name>
          <Value>checkerboard</Value>
        </Entry>
      </Menu>
    </Option>
    <Option>
      <DisplayName>Threads</DisplayName>
      <Identifier>threads</Identifier>
      <ArgumentPrefix>--threads=</ArgumentPrefix>
      <Menu>
        <Entry>
          <Name>All</Name>
          <Value>all</Value>
        </Entry>
        <Entry>
          <Name>One Per Core</Name>
          <Value>cores</Value>
        </Entry>
        <Entry>
          <Name>One</Name>
          <Value>1</Value>
        </Entry>
      </Menu>
    </Option>
  </TestSettings>
</PhoronixTestSuite>
